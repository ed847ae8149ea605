      subroutine heat
      implicit none
      integer last, i
      parameter (last = 2048)
      real temp(last), rate(last)
      common /plate/ temp, rate
      call accord_step("send")
#ifdef SECOND_QUEUE
!$acc update device(temp, rate) async(1)
!$acc wait(1)
#else
!$acc update device(temp, rate)
#endif
      call accord_step("compute")
!$acc kernels present(temp, rate)
      do i = 1, last
         temp(i) = temp(i) + rate(ELEMENT)
      end do
!$acc end kernels
      call accord_step("fetch")
!$acc update host(temp)
      end

      program main
      use accord
      implicit none
      integer last, k
      parameter (last = 2048)
      real temp(last), rate(last)
      common /plate/ temp, rate
      temp = 0
!$acc data create(temp, rate)
      do k = 1, 10
         rate = k
         call heat
      end do
!$acc end data
      call accord_compare(temp, 55, "temp", "each rate was added")
      call accord_done()
      end
