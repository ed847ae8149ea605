title: An atomic on an array element, a member or a dereference crashes the compiler
class: crash
rule: atomic.exclusive
versions: "24"
reason: >
  The location of an atomic may be any scalar lvalue. Lowering to CIR works only if it is the plain name of a
  variable, and crashes on `a[0]`, `*p`, `s.n` and even `(x)`. Reads, updates and captures all crash.
programs:
  - id: atomics/capture-operators/c/integer
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: atomics/capture-operators/c/real
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: atomics/capture/c
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: atomics/complex/c/parts
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: atomics/complex/c/whole
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: atomics/constant-subscript/c/constant
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: atomics/constant-subscript/c/varying
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: atomics/constant-subscript/cpp/constant
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: atomics/constant-subscript/cpp/varying
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: atomics/forms/c
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: atomics/if/c
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: atomics/members/c
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: atomics/narrow/c
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: atomics/private-argument/c/private
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: atomics/private-argument/c/shared
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: atomics/update/c
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: compute/redundant/c/control
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: compute/redundant/c/plain
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: general/device-type/c
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: loops/gang-implied/c
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
  - id: loops/gang-static/c
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
signatures:
  - failures: [build_failure]
    message: 'crash in clang::Decl::getMaxAlignment'
    source: ['acc atomic']
scenarios:
  - meets: atomic
    causes: [{check: build, message: 'crash in clang::Decl::getMaxAlignment'}]
