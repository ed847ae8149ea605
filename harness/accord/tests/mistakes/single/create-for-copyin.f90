! uninitialised rho
program p
  real(8) :: rho(2048), flux(2048)
  integer :: i
  rho = 1
  !$acc enter data create(rho, flux)
  !$acc parallel loop default(present)
  do i = 1, 2048
    flux(i) = 2*rho(i) ! HERE
  end do
  !$acc exit data copyout(flux) delete(rho)
  print *, sum(flux)
end program
