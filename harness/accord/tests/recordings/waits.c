/* Each way to wait for a stream's work, and each query before and after the work has ended. */
#include <stddef.h>

typedef void *Handle;
int cuInit(unsigned);
int cuCtxCreate_v2(Handle *, unsigned, int);
int cuCtxSynchronize(void);
int cuMemAlloc_v2(size_t *, size_t);
int cuMemsetD8Async(size_t, unsigned char, size_t, Handle);
int cuStreamCreate(Handle *, unsigned);
int cuStreamQuery(Handle);
int cuStreamSynchronize(Handle);
int cuStreamWaitEvent(Handle, Handle, unsigned);
int cuEventCreate(Handle *, unsigned);
int cuEventQuery(Handle);
int cuEventRecord(Handle, Handle);
int cuEventSynchronize(Handle);

enum { NOT_READY = 600 };

int main(void) {
  const size_t bytes = (size_t)8 << 30; /* Filling it takes milliseconds. */
  Handle context, busy, idle, event;
  size_t block;
  return cuInit(0) || cuCtxCreate_v2(&context, 0, 0) || cuMemAlloc_v2(&block, bytes) ||
         cuStreamCreate(&busy, 1) || cuStreamCreate(&idle, 1) || cuEventCreate(&event, 0) ||
         cuMemsetD8Async(block, 1, bytes, busy) || cuEventRecord(event, busy) ||
         cuStreamWaitEvent(idle, event, 0) ||
         cuStreamQuery(busy) != NOT_READY || cuStreamQuery(idle) != NOT_READY ||
         cuEventQuery(event) != NOT_READY ||
         cuEventSynchronize(event) || cuStreamSynchronize(idle) ||
         cuEventQuery(event) || cuStreamQuery(busy) || cuCtxSynchronize();
}
