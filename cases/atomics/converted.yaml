# After https://github.com/llvm/llvm-project/pull/70377
title: atomic read and atomic write convert as the plain assignment does
guards: >
  The two sides have different types. The value must be converted, and not its bits copied.
rules: [atomic.forms]
since: "2.0"
tags: [atomics, computation]
sources:
  fortran: [converted.f90]
insensitive: No two iterations share a location, since it is about the conversion.
