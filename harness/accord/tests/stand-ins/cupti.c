/* Stands in for both CUPTI and the driver, as far as accord's tracer uses them. Like the real one, it
   refuses to identify a stream that is not of the context which it is given. */
#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>

/* CUpti_CallbackData. */
struct call {
  int site;
  const char *function;
  const void *parameters, *status;
  const char *symbol;
  void *context;
  uint32_t context_id;
  uint64_t *kept;
  uint32_t correlation;
};

static void (*listener)(void *, uint32_t, uint32_t, const struct call *);
static char current_context, other_context;
static void *foreign_stream = &other_context;

int cuptiSubscribe(void **subscriber, void *callback, void *data) {
  listener = callback;
  return 0;
}

int cuptiGetStreamIdEx(void *context, void **stream, uint8_t per_thread, uint32_t *id) {
  enum { INVALID_STREAM = 8 };
  if (stream ? context && context != *stream : !context) return INVALID_STREAM;
  *id = stream ? 14 : 7;
  return 0;
}

#define SUCCEEDS(name) int name(void) { return 0; }
SUCCEEDS(cuptiGetVersion) SUCCEEDS(cuptiGetTimestamp) SUCCEEDS(cuptiEnableDomain)
SUCCEEDS(cuptiActivityRegisterCallbacks) SUCCEEDS(cuptiActivityEnable) SUCCEEDS(cuptiActivityGetNextRecord)
SUCCEEDS(cuptiActivityFlushAll) SUCCEEDS(cuptiGetResultString) SUCCEEDS(cuCtxGetDevice)
SUCCEEDS(cuDeviceGetName) SUCCEEDS(cuStreamIsCapturing) SUCCEEDS(cuPointerGetAttribute)

/* Waits for the default stream, and then for a stream of another context. */
int main(void) {
  int (*initialize)(void) = dlsym(dlopen(getenv("CUDA_INJECTION64_PATH"), RTLD_NOW), "InitializeInjection");
  initialize();
  void *streams[] = {NULL, &foreign_stream};
  for (int i = 0; i < 2; i++) {
    int status = 0;
    uint64_t kept;
    struct call call = {0, "cuStreamSynchronize", &streams[i], &status, NULL, &current_context, 1, &kept, i + 1};
    for (; call.site < 2; call.site++) listener(NULL, 1, 0, &call);
  }
  return 0;
}
