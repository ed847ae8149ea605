title: A string member of deferred length is mapped with a size of zero
class: crash
rule: attach.by-data-clause
versions: ">=11, <=17"
reason: >
  The clause must copy the string and attach it. GCC maps no bytes, and then stops because the target
  of the attachment is absent.
workaround:
  text: Give the member a fixed length.
  program: modern/character-members/fortran/deferred-length
  replace:
    'character(:)': 'character(8)'
programs:
  - id: modern/character-members/fortran/deferred-length
    causes: [{check: exit, message: pointer target not mapped for attach}]
