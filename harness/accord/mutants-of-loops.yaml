# The compilers of `accord sensitivity --kind compute`. Each is the installed GCC, with its directives, or the
# code under them, rewritten before it sees them. Each mishandles one clause, mostly in one corner only.

# Levels.
- {name: a gang loop is run by every gang, kind: wrong, quick: true,
   rewrite: {on: 'acc loop gang( private.*)?$', pattern: ' gang', by: ' seq'}}
- {name: a worker loop is run by its first worker's share alone, kind: wrong,
   rewrite: {on: 'loop worker\b', within: loops, pattern: '(i\d+)\+\+', by: '$1 += 2'}}
- {name: a descending vector loop misses its last iteration, kind: wrong,
   rewrite: {on: 'loop .*vector\b', within: loops, pattern: ' >= ', by: ' > '}}
- {name: a triangular loop stops short of the diagonal, kind: wrong,
   rewrite: {on: 'loop (gang|worker|vector)', within: loops, pattern: '(do i\d+ = -?\d+, i\d+)$', by: '$1 - 1'}}
- {name: an empty loop runs once, kind: wrong,
   rewrite: {on: 'loop (gang|worker|vector)', within: loops, pattern: 'do (i\d+) = (\w+), (\w+)$', by: 'do $1 = $2, max($2, $3)'}}
- {name: a lane that leaves an inner loop comes back to it, kind: wrong,
   rewrite: {on: 'loop .*vector', within: procedure, pattern: 'break;', by: 'continue;'}}
- {name: serial runs on several gangs, kind: wrong,
   rewrite: {on: 'acc serial (copy|first|priv)', pattern: 'serial', by: 'parallel num_gangs(2)'}}
- {name: one gang becomes two, kind: wrong, rewrite: {on: 'acc parallel', pattern: 'num_gangs\(1\)', by: 'num_gangs(2)'}}
- {name: kernels takes seq loops for independent ones, kind: wrong,
   rewrite: {on: 'acc kernels', pattern: 'kernels( loop independent)?', by: 'parallel num_gangs(2)'}}
- {name: a step is cut to 32 bits, kind: wrong,
   rewrite: {on: 'loop (gang|worker|vector)', within: loops, pattern: '([+-]=) (\d{10,}U?LL)', by: '$1 (int)$2'}}

# Nests.
- {name: collapse forgets a step, kind: wrong, quick: true,
   rewrite: {on: 'collapse', within: loops, pattern: '(i\d+ [+-]=) \w+\)|(do .*, .*, -?)(\d|in\d+)$', by: '$1$2 1'}}
- {name: tile leaves out the last point of a row, kind: wrong,
   rewrite: {on: 'tile\(', within: loops, pattern: ' <= ', by: ' < '}}

# Shared data.
- {name: a section of two dimensions is not copied back, kind: wrong,
   rewrite: {on: 'acc (parallel|serial|kernels)', pattern: ' copy\((out\d+\[\d+:\d+\]\[)', by: ' copyin($1'}}
- {name: declared data is never sent to the device, kind: wrong, rewrite: {on: 'acc update device', pattern: '.*', by: ''}}

# Private data.
- {name: private on a vector loop is ignored, kind: wrong, quick: true,
   rewrite: {on: 'loop .*vector', pattern: ' private\([^)]*\)', by: ''}}
- {name: private on a worker loop is ignored, kind: wrong,
   rewrite: {on: 'loop worker( collapse\(\d\))? private', pattern: ' private\([^)]*\)', by: ''}}
- {name: firstprivate is not initialised, kind: wrong, rewrite: {on: acc, pattern: 'firstprivate\(', by: 'private('}}
- {name: firstprivate is shared by the gangs, kind: wrong, rewrite: {on: acc, pattern: 'firstprivate\(', by: 'copyin('}}
- {name: a vector loop stores only the first member of a derived type, kind: wrong,
   rewrite: {on: 'loop .*vector', within: procedure, pattern: '^( *out\d+\([^=]*\)) = (t\d+(\(.*\))?)$', by: '$1%m0 = $2%m0'}}

# Reductions.
- {name: a vector reduction is dropped, kind: wrong, quick: true,
   rewrite: {on: 'acc loop vector', pattern: ' reduction\([^)]*\)', by: ''}}
- {name: a worker reduction is dropped, kind: wrong, rewrite: {on: 'acc loop worker', pattern: ' reduction\([^)]*\)', by: ''}}
- {name: the construct multiplies the sums of its gangs, kind: wrong,
   rewrite: {on: 'acc (parallel|serial) [^l]', pattern: 'reduction\(\+:', by: 'reduction(*:'}}
- {name: max combines as min, kind: wrong, rewrite: {on: acc, pattern: 'reduction\(max:', by: 'reduction(min:'}}
- {name: a product combines as a sum, kind: wrong, rewrite: {on: acc, pattern: 'reduction\(\*:', by: 'reduction(+:'}}
- {name: exclusive or combines as or, kind: wrong, rewrite: {on: acc, pattern: 'reduction\(ieor:', by: 'reduction(ior:'}}
- {name: logical and combines as or, kind: wrong, rewrite: {on: acc, pattern: 'reduction\(&&:', by: 'reduction(||:'}}

# Atomics and routines.
- {name: atomic update is dropped, kind: wrong, quick: true, rewrite: {on: 'acc atomic update', pattern: '.*', by: ''}}
- {name: atomic capture is dropped, kind: wrong, rewrite: {on: 'pragma acc atomic capture', pattern: '.*', by: ''}}
- {name: each gang runs the whole of a gang routine, kind: wrong,
   rewrite: {on: 'routine gang', within: procedure, pattern: 'loop gang (worker|vector)', by: 'loop $1'}}
- {name: a worker routine skips every other iteration, kind: wrong,
   rewrite: {on: 'routine worker', within: procedure, pattern: '(i\d+)\+\+', by: '$1 += 2'}}
- {name: a vector routine loses its reductions, kind: wrong,
   rewrite: {on: 'routine vector', within: procedure, pattern: ' reduction\([^)]*\)', by: ''}}
- {name: a seq routine returns nothing, kind: wrong,
   rewrite: {on: 'routine seq', within: procedure, pattern: 'return .*;', by: 'return 0;'}}
