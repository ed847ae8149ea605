title: Fortran rejects tile together with gang, worker and vector
class: refuses_valid_code
rule: loop.tile
versions: ">=11, <=17"
reason: >
  With all three, gang and worker go to the tile loops and vector to the element loops. GCC's C front end
  accepts the same directive.
workaround:
  text: Leave out worker.
  program: loops/nest-clauses/fortran/tile-levels
  replace:
    'gang worker vector': 'gang vector'
programs:
  - id: loops/nest-clauses/fortran/tile-levels
    causes: [{check: build, message: Tiled loop cannot be parallelized}]
scenarios:
  - meets: '^fortran \S+ loop: gang worker vector tile'
    causes: [{message: Tiled loop cannot be parallelized}]
