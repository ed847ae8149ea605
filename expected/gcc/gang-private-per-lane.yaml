title: An array that is private to a gang is not shared by its lanes
rule: loop.private
versions: "11"
reason: >
  The vector loops inside must see one copy. GCC 11 gives each lane its own.
programs:
  - id: loops/private/c
    causes: [{label: 'the lanes saw each other''s values'}]
