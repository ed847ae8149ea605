C     FIXED FORM AS IT WAS WRITTEN: IMPLICIT TYPES, LABELS, COMMON BLOCKS.
      PARAMETER (N = 6)
      COMMON /STORE/ A(N, N), SCALE
      DIMENSION B(N), C(2*N)
      EQUIVALENCE (B(1), C(N + 1))
      REAL*8 WIDE
      REAL TWICE
C$ACC ROUTINE(TWICE) SEQ
      F(X) = X * SCALE + SHIFT
C$ACC DATA COPYOUT(FIRST)
C$ACC SERIAL
      FIRST = 5.
C$ACC END SERIAL
C$ACC END DATA
      IF (FIRST .NE. 5.) PRINT *, 'wrong: first mention'
      SCALE = 2.
      SHIFT = 1.
*$ACC DATA COPY(/STORE/)                                                CARD0010
      SCALE = 0.
      DO 20 J = 1, N
!$ACC PARALLEL LOOP
C$ACC&  ASYNC(J)
      DO 20 I = 1, N
         A(I, J) = F(REAL(I +
     &      J))
   20 CONTINUE
C$ACC WAIT
C$ACC END DATA
      IF (A(2, 3) .NE. 11.) PRINT *, 'wrong: statement function'
      WIDE = 0
C$ACC PARALLEL LOOP COLLAPSE(2) REDUCTION(+:WIDE) NUM_GANGS(4)
      DO 30, J = 1, N
      DO30I=1,N
         IF (I - J) 30, 25, 30
   25    WIDE = WIDE + TWICE(A(I, J))
   30 CONTINUE
      IF (WIDE .NE. 180) PRINT *, 'wrong: shared end', WIDE
C$ACC KERNELS
	DO 40 I = 1,
	1  N
40	B(I) = I
C$ACC END KERNELS
      IF (C(N + 2) .NE. 2) PRINT *, 'wrong: equivalence'
      CALL LATER(B, N)
      CALL ADD(B, N)
      IF (B(3) .NE. 6) PRINT *, 'wrong: entry', B
      CALL HALVES
      CALL ORPHAN(S)
      IF (S .NE. 3) PRINT *, 'wrong: orphaned loop'
C$ACC SERIAL
      WRITE (*, 50) 'done', (' ', K = 1, 0)
   50 FORMAT (2A)
      STOP
C$ACC END SERIAL
      END

      FUNCTION TWICE(X)
C$ACC ROUTINE SEQ
      COMMON /STORE/ A(6, 6), SCALE
C$ACC DECLARE CREATE(/FACTOR/)
      COMMON /FACTOR/ BY
      TWICE = BY * X
      RETURN
      END

      BLOCK DATA
      COMMON /FACTOR/ BY
C$ACC DECLARE COPYIN(/FACTOR/)
      DATA BY /2./
      END

      SUBROUTINE ADD(X, N)
      DIMENSION X(N)
      X(3) = X(3) + 1
      ENTRY LATER(X, N)
C$ACC DATA COPY(X)
C$ACC PARALLEL LOOP
      DO 10 I = 1, N
   10 X(I) = X(I) + 1
      IF (N .GT. 0) RETURN
C$ACC END DATA
      END

      SUBROUTINE ORPHAN(S)
C$ACC ROUTINE VECTOR
C$ACC LOOP SEQ
      DO I = 1, 3
         T = I
      ENDDO
      S = T
      END

      SUBROUTINE HALVES
      INCLUDE 'openacc_lib.h'
      COMMON /SPLIT/ P(1), Q(3)
C$ACC DECLARE CREATE(/SPLIT/)
C$ACC KERNELS
      P = 1
      IF (ACC_ON_DEVICE(ACC_DEVICE_NOT_HOST)) Q = 2
C$ACC END KERNELS
      CALL OTHER
      END

      SUBROUTINE OTHER
      COMMON /SPLIT/ P(2), Q(2)
C$ACC DECLARE CREATE(/SPLIT/)
C$ACC UPDATE SELF(P)
      IF (P(1) + P(2) .NE. 3) PRINT *, 'wrong: two layouts'
      END

      RECURSIVE FUNCTION NFACT(N) RESULT(M)
C$ACC ROUTINE SEQ
      M = 1
      IF (N .GT. 1) M = N * NFACT(N - 1)
      END
