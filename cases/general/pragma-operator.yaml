title: _Pragma("acc ...") is a directive
guards: >
  Macros can only produce directives this way. C99 makes it the same as #pragma in every version, and
  3.4 only says so. The kernel must run on the device.
rules: [v34.syntax]
since: "1.0"
tags: [general]
sources:
  c: [pragma-operator.c]
