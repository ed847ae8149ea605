program main
  use accord
  implicit none
  integer, parameter :: n = 64
  integer :: work(10), total(n), i, k
  work = [(k, k = 1, 10)]
#ifdef FROM_HOST
  !$acc parallel loop gang num_gangs(4) firstprivate(work(5:8)) copyout(total)
  do i = 1, n
    total(i) = i*(work(5) + work(8))
  end do
#else
  !$acc parallel loop gang num_gangs(4) private(work(5:8)) copyout(total)
  do i = 1, n
    do k = 5, 8
      work(k) = i*k
    end do
    total(i) = work(5) + work(8)
  end do
#endif
  call accord_compare(total, [(13*i, i = 1, n)], 'total', 'each gang had the section')
  call accord_compare(work, [(k, k = 1, 10)], 'work', 'the original is untouched')
  call accord_done()
end program
