title: C rejects an atomic update of a float complex
class: doubtful
rule: atomic.forms
versions: ">=11, <=17"
reason: >
  The target has a scalar type of 64 bits, and GCC's Fortran front end accepts the same update. But the glossary
  lets an implementation support only some scalar types, so this is at most a missing feature.
workaround:
  text: Update the two parts in turn.
  program: atomics/complex/c/whole
  replace:
    'mode[i % 4] += 1.0f - 0.5f * I;':
      "((float *)mode)[i % 4 * 2] += 1;\n#pragma acc atomic\n((float *)mode)[i % 4 * 2 + 1] -= 0.5f;"
programs:
  - id: atomics/complex/c/whole
    causes: [{check: build, message: invalid expression type}]
