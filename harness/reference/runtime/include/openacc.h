/* The runtime routines of OpenACC 3.4, for accord's reference implementation. */
#ifndef ACCORD_OPENACC_H
#define ACCORD_OPENACC_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The reference's devices answer to acc_device_nvidia, for which most programs are written. */
typedef enum acc_device_t {
  acc_device_current = -1,
  acc_device_none = 0,
  acc_device_default = 1,
  acc_device_host = 2,
  acc_device_not_host = 4,
  acc_device_nvidia = 5,
  acc_device_radeon = 8,
  acc_device_largest = __INT_MAX__
} acc_device_t;

typedef enum acc_device_property_t {
  acc_property_memory = 1,
  acc_property_free_memory = 2,
  acc_property_shared_memory_support = 3,
  acc_property_name = 0x10001,
  acc_property_vendor = 0x10002,
  acc_property_driver = 0x10003
} acc_device_property_t;

typedef enum acc_async_t { acc_async_noval = -1, acc_async_sync = -2, acc_async_default = -3 } acc_async_t;

int acc_get_num_devices(acc_device_t);
void acc_set_device_type(acc_device_t);
acc_device_t acc_get_device_type(void);
void acc_set_device_num(int, acc_device_t);
int acc_get_device_num(acc_device_t);
size_t acc_get_property(int, acc_device_t, acc_device_property_t);
const char *acc_get_property_string(int, acc_device_t, acc_device_property_t);
void acc_init(acc_device_t);
void acc_init_device(int, acc_device_t);
void acc_shutdown(acc_device_t);
void acc_shutdown_device(int, acc_device_t);
int acc_on_device(int);

int acc_async_test(int);
int acc_async_test_device(int, int);
int acc_async_test_all(void);
int acc_async_test_all_device(int);
void acc_wait(int);
void acc_wait_device(int, int);
void acc_wait_async(int, int);
void acc_wait_device_async(int, int, int);
void acc_wait_all(void);
void acc_wait_all_device(int);
void acc_wait_all_async(int);
void acc_wait_all_device_async(int, int);
int acc_wait_any(int, int *);
int acc_wait_any_device(int, int *, int);
void acc_async_wait(int);
void acc_async_wait_all(void);
int acc_get_default_async(void);
void acc_set_default_async(int);

void *acc_copyin(const void *, size_t);
void *acc_pcopyin(const void *, size_t);
void *acc_present_or_copyin(const void *, size_t);
void acc_copyin_async(const void *, size_t, int);
void *acc_create(const void *, size_t);
void *acc_pcreate(const void *, size_t);
void *acc_present_or_create(const void *, size_t);
void acc_create_async(const void *, size_t, int);
void acc_copyout(void *, size_t);
void acc_copyout_async(void *, size_t, int);
void acc_copyout_finalize(void *, size_t);
void acc_copyout_finalize_async(void *, size_t, int);
void acc_delete(const void *, size_t);
void acc_delete_async(const void *, size_t, int);
void acc_delete_finalize(const void *, size_t);
void acc_delete_finalize_async(const void *, size_t, int);
void acc_update_device(const void *, size_t);
void acc_update_device_async(const void *, size_t, int);
void acc_update_self(void *, size_t);
void acc_update_self_async(void *, size_t, int);
void acc_map_data(const void *, void *, size_t);
void acc_unmap_data(const void *);
void *acc_deviceptr(const void *);
void *acc_hostptr(const void *);
int acc_is_present(const void *, size_t);

/* Each takes the address of a pointer, of any type. */
void acc_attach(const void *);
void acc_attach_async(const void *, int);
void acc_detach(const void *);
void acc_detach_async(const void *, int);
void acc_detach_finalize(const void *);
void acc_detach_finalize_async(const void *, int);

void *acc_malloc(size_t);
void acc_free(void *);
void acc_memcpy_to_device(void *, const void *, size_t);
void acc_memcpy_to_device_async(void *, const void *, size_t, int);
void acc_memcpy_from_device(void *, const void *, size_t);
void acc_memcpy_from_device_async(void *, const void *, size_t, int);
void acc_memcpy_device(void *, const void *, size_t);
void acc_memcpy_device_async(void *, const void *, size_t, int);
void acc_memcpy_d2d(void *, const void *, size_t, int, int);
void acc_memcpy_d2d_async(void *, const void *, size_t, int, int, int);

#ifdef __cplusplus
}
#endif

#endif
