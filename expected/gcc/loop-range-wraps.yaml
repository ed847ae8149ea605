title: The distance between a loop's bounds wraps around in the counter's type
class: silently_wrong
rule: loop.partition
decided_in: section 2.9.2, lines 2065 to 2067
versions: ">=11, <=17"
reason: >
  A partitioned loop runs the iterations of the sequential one. GCC subtracts the bounds in the counter's type
  and takes the result as a signed int. So a loop over more than half of that range loses its iterations, and
  an empty loop with an unsigned char counter runs some.
workaround:
  text: Use a wider, signed counter.
  program: loops/wide-range/c/int32
  replace:
    'for (T i': 'for (long long i'
  rewrites:
    - {from: 'for \((((un)?signed|short|int|char|u?int\d+_t) )+(\w+) =', to: 'for (long long ${4} ='}
programs:
  - id: loops/wide-range/c/int16
    causes: [{label: each iteration ran once}]
  - id: loops/wide-range/c/*int32
    causes: [{label: each iteration ran once}]
  - id: loops/empty/c/unsigned-char
    causes: [{label: '*negative extent*'}]
signatures:
  - failures: [run_failure]
    lookalike: true
    languages: [c, cpp]
    source: ['acc .*loop', 'short|char|int(8|16)_t|\d{10}|INT\w*_M(AX|IN)']
