//! The routines that give CUDA's handles. If they were missing, libgomp's would be linked, and would answer.

use super::export;
use crate::error::Error;
use crate::session::fail;
use accord_events::ErrorClass;

macro_rules! refuse {
    ($($name:literal)+) => {
        $(export!($name, fn() {
            let message = concat!("`", $name, "` needs CUDA, which is out of the reference's scope");
            fail(Error::new(ErrorClass::DeviceTypeUnavailable, message), None)
        });)+
    };
}

refuse!("acc_get_current_cuda_device" "acc_get_current_cuda_context");
refuse!("acc_get_cuda_stream" "acc_set_cuda_stream");
