title: An async kernels construct reads its scalar back before the copy is complete
rule: async.transfers-queued
versions: ">=11, <=16"
reason: >
  GCC downloads the scalar into a temporary and assigns that at once. It shows on the virtual GPU
  only, since today's drivers finish a download to pageable memory before they return. So no case
  lists it.
scenarios:
  - meets: 'kernels implicit: scalar .*async$'
    causes: [{check: values}]
