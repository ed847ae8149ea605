/* The profiling and error callbacks of OpenACC 3.4 (chapter 5), for accord's reference implementation. */
#ifndef ACCORD_ACC_CALLBACK_H
#define ACCORD_ACC_CALLBACK_H

#include <openacc.h>
#include <sys/types.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum acc_event_t {
  acc_ev_none,
  acc_ev_device_init_start, acc_ev_device_init_end,
  acc_ev_device_shutdown_start, acc_ev_device_shutdown_end,
  acc_ev_runtime_shutdown,
  acc_ev_create, acc_ev_delete, acc_ev_alloc, acc_ev_free,
  acc_ev_enter_data_start, acc_ev_enter_data_end,
  acc_ev_exit_data_start, acc_ev_exit_data_end,
  acc_ev_update_start, acc_ev_update_end,
  acc_ev_compute_construct_start, acc_ev_compute_construct_end,
  acc_ev_enqueue_launch_start, acc_ev_enqueue_launch_end,
  acc_ev_enqueue_upload_start, acc_ev_enqueue_upload_end,
  acc_ev_enqueue_download_start, acc_ev_enqueue_download_end,
  acc_ev_wait_start, acc_ev_wait_end,
  acc_ev_error = 100,
  acc_ev_last
} acc_event_t;

typedef enum acc_construct_t {
  acc_construct_parallel, acc_construct_kernels, acc_construct_loop, acc_construct_data,
  acc_construct_enter_data, acc_construct_exit_data, acc_construct_host_data, acc_construct_atomic,
  acc_construct_declare, acc_construct_init, acc_construct_shutdown, acc_construct_set,
  acc_construct_update, acc_construct_routine, acc_construct_wait, acc_construct_runtime_api,
  acc_construct_serial
} acc_construct_t;

typedef enum acc_error_t {
  acc_error_none, acc_error_other, acc_error_system, acc_error_execution,
  acc_error_device_init, acc_error_device_shutdown, acc_error_device_unavailable,
  acc_error_device_type_unavailable, acc_error_wrong_device_type, acc_error_out_of_memory,
  acc_error_not_present, acc_error_partly_present, acc_error_present, acc_error_invalid_argument,
  acc_error_invalid_async, acc_error_invalid_null_pointer, acc_error_invalid_data_section,
  acc_error_implementation_defined = 100
} acc_error_t;

typedef enum acc_device_api {
  acc_device_api_none, acc_device_api_cuda, acc_device_api_opencl,
  acc_device_api_other = 4,
  acc_device_api_implementation_defined = 1000
} acc_device_api;

typedef enum acc_register_t { acc_reg, acc_toggle, acc_toggle_per_thread } acc_register_t;

typedef struct acc_prof_info {
  acc_event_t event_type;
  int valid_bytes, version;
  acc_device_t device_type;
  int device_number, thread_id;
  ssize_t async, async_queue;
  const char *src_file, *func_name;
  int line_no, end_line_no, func_line_no, func_end_line_no;
} acc_callback_info, acc_prof_info;

#define ACCORD_EVENT_START \
  acc_event_t event_type; int valid_bytes; acc_construct_t parent_construct; int implicit; void *tool_info

typedef struct acc_data_event_info {
  ACCORD_EVENT_START;
  const char *var_name;
  size_t bytes;
  const void *host_ptr, *device_ptr;
} acc_data_event_info;

typedef struct acc_launch_event_info {
  ACCORD_EVENT_START;
  const char *kernel_name;
  size_t num_gangs, num_workers, vector_length;
  size_t *num_gangs_per_dim;
} acc_launch_event_info;

typedef struct acc_error_event_info {
  ACCORD_EVENT_START;
  acc_error_t error_code;
  const char *error_message;
  size_t runtime_info;
} acc_error_event_info;

typedef struct acc_other_event_info {
  ACCORD_EVENT_START;
} acc_other_event_info;

#undef ACCORD_EVENT_START

typedef union acc_event_info {
  acc_event_t event_type;
  acc_data_event_info data_event;
  acc_launch_event_info launch_event;
  acc_error_event_info error_event;
  acc_other_event_info other_event;
} acc_event_info;

typedef struct acc_api_info {
  acc_device_api device_api;
  int valid_bytes;
  acc_device_t device_type;
  int vendor;
  const void *device_handle, *context_handle, *async_handle;
} acc_api_info;

typedef void (*acc_callback)(acc_callback_info *, acc_event_info *, acc_api_info *);
typedef acc_callback acc_prof_callback;
typedef void (*acc_prof_reg)(acc_event_t, acc_callback, acc_register_t);
typedef void (*acc_query_fn)(void);
typedef acc_query_fn (*acc_prof_lookup_func)(const char *);

void acc_callback_register(acc_event_t, acc_callback, acc_register_t);
void acc_callback_unregister(acc_event_t, acc_callback, acc_register_t);
void acc_prof_register(acc_event_t, acc_callback, acc_register_t);
void acc_prof_unregister(acc_event_t, acc_callback, acc_register_t);
acc_query_fn acc_prof_lookup(const char *);

/* A tool defines this. */
void acc_register_library(acc_prof_reg, acc_prof_reg, acc_prof_lookup_func);

#ifdef __cplusplus
}
#endif

#endif
