title: A data clause on `this[0:1]` crashes the compiler
class: crash
rule: data.copyin.absent
versions: "24"
reason: >
  This is the usual way for a method to map its own object. The specification does not mention `this`, but
  clang's checks accept the form, and lowering to CIR then crashes.
programs:
  - id: apps/plasma/cpp/async
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: apps/plasma/cpp/cell-lists
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: apps/plasma/cpp/control-copy
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: apps/plasma/cpp/control-stale
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: apps/plasma/cpp/plain
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: apps/plasma/cpp/routine-in-class
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/copy-move/cpp/copy
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/copy-move/cpp/move
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/global-object/cpp/data
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/global-object/cpp/kernel
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/implicit-this/cpp/named
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/inheritance/cpp/base-method
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/inheritance/cpp/derived-method
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/inheritance/cpp/outside
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/member-clause/cpp/whole-object
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/member-update/cpp/own-member
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/member-update/cpp/path
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/method-data/cpp/kernels
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/method-data/cpp/parallel
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/nested/cpp/inner-method
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/nested/cpp/path
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/nested/cpp/path-from-this
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/new-target/cpp/grow
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/new-target/cpp/swap
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/object-reduction/cpp/object
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/object-reduction/cpp/scalars
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/owner/cpp/control
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/owner/cpp/object
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/owner/cpp/object-and-member
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/template-members/cpp/argument
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
  - id: classes/template-members/cpp/own-members
    causes: [{check: build, message: '^crash, at libclang-cpp'}]
signatures:
  - failures: [build_failure]
    message: '^crash, at libclang-cpp'
    source: ['this\s*\[']
