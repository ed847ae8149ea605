title: An async kernels construct reads its scalar back before the copy is complete
class: doubtful
rule: async.transfers-queued
versions: ">=11, <=17"
reason: >
  GCC downloads the scalar into a temporary and assigns that at once. This has shown on the virtual GPU
  only, since real drivers finish a download to pageable memory before they return. So no case lists
  it, and the entry serves to keep the fuzzer away.
workaround:
  text: None is needed on a real GPU.
scenarios:
  - meets: 'kernels implicit: scalar .*async$'
    causes: [{check: values}]
