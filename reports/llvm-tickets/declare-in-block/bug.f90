do n = 1, 2
  block
    integer :: work(n)
  !$acc declare create(work)
  end block
end do
end
