subroutine send(text)
  character(*) :: text
  !$acc data copyin(text)
  !$acc end data
end

call send("up")
end
