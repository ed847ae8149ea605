      program main
      use accord
      implicit none
      integer n, i
      parameter (n = 1000)
      double precision a(n), b(n)
      a = 3
      call accord_step('send')
c$acc enter data copyin(a)
c$acc+ create(b)
      call accord_step('compute')
!$acc parallel present(a, b)
*$acc loop gang vector
      do 10 i = 1, n
        b(i) = a(i) + i
   10 continue
!$acc end parallel
      call accord_step('fetch')
*$acc exit data copyout(b) delete(a)
      call accord_compare(b, [(3 + i, i = 1, n)], 'b', 'the sums')
      call accord_done()
      end
