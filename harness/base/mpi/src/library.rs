//! The program's MPI: its constants, and the questions that we ask it.

use crate::symbols::{next, variable};
use crate::{Address, Handle};
use std::ffi::c_int;
use std::sync::LazyLock;

pub const SUCCESS: c_int = 0;

/// What differs between the two binary interfaces. Intel's, Cray's and MVAPICH have MPICH's.
pub struct Abi {
    pub in_place: Address,
    pub no_process: c_int,
    /// `MPI_ROOT`, which the root of a call on an intercommunicator passes.
    pub root: c_int,
    pub ignore_status: Address,
    pub status_bytes: u64,
    handle_bytes: u64,
    pub byte: Handle,
    comm_self: Handle,
    /// `MPI_CART`. `MPI_GRAPH` is the other of 1 and 2.
    cartesian: c_int,
}

impl Abi {
    fn detect() -> Option<Self> {
        if variable("ompi_mpi_comm_world").is_some() {
            return Some(Self {
                in_place: 1,
                no_process: -2,
                root: -4,
                ignore_status: 0,
                status_bytes: 24,
                handle_bytes: 8,
                byte: variable("ompi_mpi_byte")?,
                comm_self: variable("ompi_mpi_comm_self")?,
                cartesian: 1,
            });
        }
        Some(Self {
            in_place: Address::MAX,
            no_process: -1,
            root: -3,
            ignore_status: 1,
            status_bytes: 20,
            handle_bytes: 4,
            byte: 0x4c00_010d,
            comm_self: 0x4400_0001,
            cartesian: 2,
        })
    }
}

type Query<T> = unsafe extern "C" fn(Handle, *mut T) -> c_int;
type ExtentQuery = unsafe extern "C" fn(Handle, *mut i64, *mut i64) -> c_int;
type Pack =
    unsafe extern "C" fn(Address, c_int, Handle, *mut u8, c_int, *mut c_int, Handle) -> c_int;

pub struct Library {
    pub abi: Abi,
    comm_rank: Query<c_int>,
    comm_size: Query<c_int>,
    comm_remote_size: Query<c_int>,
    comm_test_inter: Query<c_int>,
    type_size: Query<i64>,
    type_extent: ExtentQuery,
    type_true_extent: ExtentQuery,
    pack: Pack,
    get_elements: unsafe extern "C" fn(Address, Handle, *mut i64) -> c_int,
    test_cancelled: unsafe extern "C" fn(Address, *mut c_int) -> c_int,
}

/// This process's place in a communicator.
#[derive(Clone, Copy)]
pub struct Group {
    /// `None` in an intercommunicator, where data goes only to the other group.
    pub rank: Option<usize>,
    /// The processes that data goes to or comes from.
    pub peers: usize,
}

/// The size and bounds of one element of a datatype, in bytes.
pub struct Shape {
    pub size: i64,
    /// From one element to the next.
    pub extent: i64,
    /// From the first byte of data to the last, relative to the element's address.
    pub data: std::ops::Range<i64>,
}

fn ask<T: Default>(query: impl FnOnce(&mut T) -> c_int) -> Option<T> {
    let mut answer = T::default();
    (query(&mut answer) == SUCCESS).then_some(answer)
}

impl Library {
    /// `None` for the stubs that stand for MPI in serial builds.
    pub fn get() -> Option<&'static Self> {
        static LIBRARY: LazyLock<Option<Library>> = LazyLock::new(Library::find);
        LIBRARY.as_ref()
    }

    fn find() -> Option<Self> {
        // SAFETY: each field has the signature that the standard gives its function.
        unsafe {
            Some(Self {
                abi: Abi::detect()?,
                comm_rank: next("PMPI_Comm_rank")?,
                comm_size: next("PMPI_Comm_size")?,
                comm_remote_size: next("PMPI_Comm_remote_size")?,
                comm_test_inter: next("PMPI_Comm_test_inter")?,
                type_size: next("PMPI_Type_size_x")?,
                type_extent: next("PMPI_Type_get_extent_x")?,
                type_true_extent: next("PMPI_Type_get_true_extent_x")?,
                pack: next("PMPI_Pack")?,
                get_elements: next("PMPI_Get_elements_x")?,
                test_cancelled: next("PMPI_Test_cancelled")?,
            })
        }
    }

    /// # Safety
    /// `handles` must be an array of requests or datatypes, with more than `index` elements.
    pub unsafe fn handle_at(&self, handles: Address, index: usize) -> u64 {
        // SAFETY: the caller vouches for it.
        unsafe {
            match self.abi.handle_bytes {
                4 => (handles as *const u32).add(index).read().into(),
                _ => (handles as *const u64).add(index).read(),
            }
        }
    }

    pub fn group(&self, comm: Handle) -> Option<Group> {
        // SAFETY: the program gave MPI this handle, and the answer has room.
        let number = |query: Query<c_int>| ask(|answer| unsafe { query(comm, answer) });
        Some(if number(self.comm_test_inter)? == 0 {
            let rank = Some(number(self.comm_rank)? as usize);
            Group { rank, peers: number(self.comm_size)? as usize }
        } else {
            Group { rank: None, peers: number(self.comm_remote_size)? as usize }
        })
    }

    /// For each source in a communicator's topology, and for each destination, whether it is a process.
    pub fn neighbours(&self, comm: Handle) -> Option<[Vec<bool>; 2]> {
        type Shift = unsafe extern "C" fn(Handle, c_int, c_int, *mut c_int, *mut c_int) -> c_int;
        type Degree = unsafe extern "C" fn(Handle, c_int, *mut c_int) -> c_int;
        type Degrees = unsafe extern "C" fn(Handle, *mut c_int, *mut c_int, *mut c_int) -> c_int;
        // SAFETY: each function has the standard's signature, the program gave MPI this handle, and the answers have room.
        unsafe {
            let number = |name| {
                next::<Query<c_int>>(name).and_then(|query| ask(|answer| query(comm, answer)))
            };
            let counts = match number("PMPI_Topo_test")? {
                kind if kind == self.abi.cartesian => {
                    let (shift, mut all) = (next::<Shift>("PMPI_Cart_shift")?, Vec::new());
                    for dimension in 0..number("PMPI_Cartdim_get")? {
                        let pair = ask(|[below, above]: &mut [c_int; 2]| {
                            shift(comm, dimension, 1, below, above)
                        })?;
                        all.extend(pair.map(|it| it != self.abi.no_process));
                    }
                    return Some([all.clone(), all]);
                }
                1 | 2 => {
                    let (degree, rank) =
                        (next::<Degree>("PMPI_Graph_neighbors_count")?, number("PMPI_Comm_rank")?);
                    [ask(|answer| degree(comm, rank, answer))?; 2]
                }
                _ => {
                    let degrees = next::<Degrees>("PMPI_Dist_graph_neighbors_count")?;
                    ask(|[sources, destinations]: &mut [c_int; 2]| {
                        degrees(comm, sources, destinations, &mut 0)
                    })?
                }
            };
            Some(counts.map(|it| vec![true; it as usize]))
        }
    }

    pub fn shape(&self, datatype: Handle) -> Option<Shape> {
        let bounds = |query: ExtentQuery| {
            // SAFETY: the program gave MPI this handle, and the answers have room.
            ask(|(start, extent): &mut (i64, i64)| unsafe { query(datatype, start, extent) })
        };
        // SAFETY: as above.
        let size = ask(|size| unsafe { (self.type_size)(datatype, size) })?;
        let (_, extent) = bounds(self.type_extent)?;
        let (start, true_extent) = bounds(self.type_true_extent)?;
        Some(Shape { size, extent, data: start..start + true_extent })
    }

    /// The data of one element, in the order in which MPI sends it.
    ///
    /// `element` holds the bytes of `shape.data`, and `shape` is that of `datatype`.
    pub fn pack(&self, element: &[u8], datatype: Handle, shape: &Shape) -> Option<Vec<u8>> {
        let size = c_int::try_from(shape.size).ok()?;
        let mut packed = vec![0; size as usize];
        let address = (element.as_ptr() as Address).wrapping_add_signed(-shape.data.start);
        // SAFETY: MPI reads within `element`, and is told how much room `packed` has.
        let written = ask(|position| unsafe {
            (self.pack)(
                address,
                1,
                datatype,
                packed.as_mut_ptr(),
                size,
                position,
                self.abi.comm_self,
            )
        })?;
        (written == size).then_some(packed)
    }

    /// `status` is one that MPI has filled in for a receive.
    pub fn received_bytes(&self, status: Address) -> Option<u64> {
        // SAFETY: the status is MPI's, and the answer has room.
        if ask(|flag| unsafe { (self.test_cancelled)(status, flag) })? != 0 {
            return Some(0);
        }
        // SAFETY: as above.
        ask(|bytes| unsafe { (self.get_elements)(status, self.abi.byte, bytes) })?.try_into().ok()
    }
}
