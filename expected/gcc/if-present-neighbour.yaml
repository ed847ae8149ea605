title: host_data if_present gives a device address for an absent array that begins where a mapped one ends
class: crash
rule: hostdata.conditional
versions: ">=11, <=17"
reason: >
  With if_present, absent data keeps its host address. libgomp looks the address up as a range of no bytes,
  which also matches the end of the array before it. The host then gets an address past that array's device copy.
workaround:
  text: Write if(acc_is_present(...)), or leave a gap between the arrays.
  program: hostdata/if-present-neighbour/fortran/adjacent
  replace:
    'if_present': 'if(acc_is_present(y))'
    'subroutine choose(y)': "subroutine choose(y)\nuse openacc"
programs:
  - id: hostdata/if-present-neighbour/fortran/adjacent
    causes: [{step: work.1-host, signal: SIGSEGV}]
scenarios:
  - meets: 'host_data use_device: .*, absent'
    causes: [{signal: SIGSEGV}]
    seldom: true
