module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.allocation_policy = #fir.allocation_policy<stack_arrays = false, small_array_threshold = 1024, total_stack_limit = 4194304>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.relocation_model = 1 : i32, llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 24.0.0", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.firstprivate.recipe @firstprivatization_ref_f64 : !fir.ref<f64> init {
  ^bb0(%arg0: !fir.ref<f64>):
    %0 = fir.alloca f64 {acc.var_name = #acc.var_name<"<acc.varname.placeholder>">}
    acc.yield %0 : !fir.ref<f64>
  } copy {
  ^bb0(%arg0: !fir.ref<f64>, %arg1: !fir.ref<f64>):
    %0 = fir.load %arg0 : !fir.ref<f64>
    hlfir.assign %0 to %arg1 temporary_lhs : f64, !fir.ref<f64>
    acc.terminator
  }
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32 <{bindc_name = "acc.private.init"}> {acc.var_name = #acc.var_name<"<acc.varname.placeholder>">}
    acc.yield %0 : !fir.ref<i32>
  }
  func.func @_QMscenario_supportPfill_f64(%arg0: !fir.ref<!fir.array<?xf64>> {fir.bindc_name = "x", fir.fortran_attrs = #fir.var_attrs<intent_out>}, %arg1: !fir.ref<i32> {fir.bindc_name = "count", fir.fortran_attrs = #fir.var_attrs<intent_in>, fir.read_only}, %arg2: !fir.ref<i32> {fir.bindc_name = "first", fir.fortran_attrs = #fir.var_attrs<intent_in>, fir.read_only}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMiso_fortran_env_implECreal64) : !fir.ref<i32>
    %2:2 = hlfir.declare %1 uniq_name("_QMiso_fortran_env_implECreal64") fortran_attrs<parameter> : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %3:2 = hlfir.declare %arg1 dummy_scope %0 arg 2 uniq_name("_QMscenario_supportFfill_f64Ecount") fortran_attrs<intent_in> : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %4:2 = hlfir.declare %arg2 dummy_scope %0 arg 3 uniq_name("_QMscenario_supportFfill_f64Efirst") fortran_attrs<intent_in> : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %5 = fir.alloca i32 <{bindc_name = "i", uniq_name = "_QMscenario_supportFfill_f64Ei"}>
    %6:2 = hlfir.declare %5 uniq_name("_QMscenario_supportFfill_f64Ei") : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c0_i64 = arith.constant 0 : i64
    %7 = fir.convert %c0_i64 : (i64) -> index
    %8 = fir.assumed_size_extent : index
    %9 = fir.shape_shift %7, %8 : (index, index) -> !fir.shapeshift<1>
    %10:2 = hlfir.declare %arg0(%9) dummy_scope %0 arg 1 uniq_name("_QMscenario_supportFfill_f64Ex") fortran_attrs<intent_out> : (!fir.ref<!fir.array<?xf64>>, !fir.shapeshift<1>, !fir.dscope) -> (!fir.box<!fir.array<?xf64>>, !fir.ref<!fir.array<?xf64>>)
    %c0_i32 = arith.constant 0 : i32
    %11 = fir.load %3#0 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %12 = arith.subi %11, %c1_i32 overflow<nsw> : i32
    %c1_i32_0 = arith.constant 1 : i32
    fir.do_loop %arg3 = %c0_i32 to %12 step %c1_i32_0 : i32 {
      fir.store %arg3 to %6#0 : !fir.ref<i32>
      %24 = fir.load %4#0 : !fir.ref<i32>
      %25 = fir.load %6#0 : !fir.ref<i32>
      %26 = arith.addi %24, %25 : i32
      %27 = fir.convert %26 : (i32) -> f64
      %28 = fir.load %6#0 : !fir.ref<i32>
      %29 = fir.convert %28 : (i32) -> i64
      %30 = hlfir.designate %10#0 (%29)  : (!fir.box<!fir.array<?xf64>>, i64) -> !fir.ref<f64>
      hlfir.assign %27 to %30 : f64, !fir.ref<f64>
    }
    %13 = fir.convert %c0_i32 : (i32) -> index
    %14 = fir.convert %12 : (i32) -> index
    %15 = fir.convert %c1_i32_0 : (i32) -> index
    %c0 = arith.constant 0 : index
    %16 = arith.subi %14, %13 : index
    %17 = arith.addi %16, %15 : index
    %18 = arith.divsi %17, %15 : index
    %19 = arith.cmpi slt, %18, %c0 : index
    %20 = arith.select %19, %c0, %18 : index
    %21 = arith.muli %20, %15 : index
    %22 = arith.addi %13, %21 : index
    %23 = fir.convert %22 : (index) -> i32
    fir.store %23 to %6#0 : !fir.ref<i32>
    return
  }
  func.func @_QMscenario_supportPholds_f64(%arg0: !fir.ref<!fir.array<?xf64>> {fir.bindc_name = "x", fir.fortran_attrs = #fir.var_attrs<intent_in>}, %arg1: !fir.boxchar<1> {fir.bindc_name = "name", fir.fortran_attrs = #fir.var_attrs<intent_in>}, %arg2: !fir.ref<i32> {fir.bindc_name = "from", fir.fortran_attrs = #fir.var_attrs<intent_in>, fir.read_only}, %arg3: !fir.ref<i32> {fir.bindc_name = "to", fir.fortran_attrs = #fir.var_attrs<intent_in>, fir.read_only}, %arg4: !fir.ref<i64> {fir.bindc_name = "first", fir.fortran_attrs = #fir.var_attrs<intent_in>, fir.read_only}, %arg5: !fir.ref<i64> {fir.bindc_name = "step", fir.fortran_attrs = #fir.var_attrs<intent_in>, fir.read_only}, %arg6: !fir.boxchar<1> {fir.bindc_name = "what", fir.fortran_attrs = #fir.var_attrs<intent_in>}) {
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.address_of(@_QMiso_fortran_env_implECreal64) : !fir.ref<i32>
    %2:2 = hlfir.declare %1 uniq_name("_QMiso_fortran_env_implECreal64") fortran_attrs<parameter> : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %3 = fir.address_of(@_QMiso_fortran_env_implECint64) : !fir.ref<i32>
    %4:2 = hlfir.declare %3 uniq_name("_QMiso_fortran_env_implECint64") fortran_attrs<parameter> : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %5 = fir.alloca i32 <{bindc_name = "at", uniq_name = "_QMscenario_supportFholds_f64Eat"}>
    %6:2 = hlfir.declare %5 uniq_name("_QMscenario_supportFholds_f64Eat") : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7:2 = hlfir.declare %arg4 dummy_scope %0 arg 5 uniq_name("_QMscenario_supportFholds_f64Efirst") fortran_attrs<intent_in> : (!fir.ref<i64>, !fir.dscope) -> (!fir.ref<i64>, !fir.ref<i64>)
    %8:2 = hlfir.declare %arg2 dummy_scope %0 arg 3 uniq_name("_QMscenario_supportFholds_f64Efrom") fortran_attrs<intent_in> : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %9 = fir.alloca i32 <{bindc_name = "i", uniq_name = "_QMscenario_supportFholds_f64Ei"}>
    %10:2 = hlfir.declare %9 uniq_name("_QMscenario_supportFholds_f64Ei") : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %11:2 = fir.unboxchar %arg1 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %12:2 = hlfir.declare %11#0 typeparams %11#1 dummy_scope %0 arg 2 uniq_name("_QMscenario_supportFholds_f64Ename") fortran_attrs<intent_in> : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
    %13:2 = hlfir.declare %arg5 dummy_scope %0 arg 6 uniq_name("_QMscenario_supportFholds_f64Estep") fortran_attrs<intent_in> : (!fir.ref<i64>, !fir.dscope) -> (!fir.ref<i64>, !fir.ref<i64>)
    %14:2 = hlfir.declare %arg3 dummy_scope %0 arg 4 uniq_name("_QMscenario_supportFholds_f64Eto") fortran_attrs<intent_in> : (!fir.ref<i32>, !fir.dscope) -> (!fir.ref<i32>, !fir.ref<i32>)
    %15:2 = fir.unboxchar %arg6 : (!fir.boxchar<1>) -> (!fir.ref<!fir.char<1,?>>, index)
    %16:2 = hlfir.declare %15#0 typeparams %15#1 dummy_scope %0 arg 7 uniq_name("_QMscenario_supportFholds_f64Ewhat") fortran_attrs<intent_in> : (!fir.ref<!fir.char<1,?>>, index, !fir.dscope) -> (!fir.boxchar<1>, !fir.ref<!fir.char<1,?>>)
    %17 = fir.alloca i32 <{bindc_name = "wrong", uniq_name = "_QMscenario_supportFholds_f64Ewrong"}>
    %18:2 = hlfir.declare %17 uniq_name("_QMscenario_supportFholds_f64Ewrong") : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %c0_i64 = arith.constant 0 : i64
    %19 = fir.convert %c0_i64 : (i64) -> index
    %20 = fir.assumed_size_extent : index
    %21 = fir.shape_shift %19, %20 : (index, index) -> !fir.shapeshift<1>
    %22:2 = hlfir.declare %arg0(%21) dummy_scope %0 arg 1 uniq_name("_QMscenario_supportFholds_f64Ex") fortran_attrs<intent_in> : (!fir.ref<!fir.array<?xf64>>, !fir.shapeshift<1>, !fir.dscope) -> (!fir.box<!fir.array<?xf64>>, !fir.ref<!fir.array<?xf64>>)
    %c0_i32 = arith.constant 0 : i32
    hlfir.assign %c0_i32 to %18#0 : i32, !fir.ref<i32>
    %23 = fir.load %8#0 : !fir.ref<i32>
    hlfir.assign %23 to %6#0 : i32, !fir.ref<i32>
    %24 = fir.load %8#0 : !fir.ref<i32>
    %25 = fir.load %14#0 : !fir.ref<i32>
    %c1_i32 = arith.constant 1 : i32
    %26 = arith.subi %25, %c1_i32 overflow<nsw> : i32
    %c1_i32_0 = arith.constant 1 : i32
    fir.do_loop %arg7 = %24 to %26 step %c1_i32_0 : i32 {
      fir.store %arg7 to %10#0 : !fir.ref<i32>
      %56 = fir.load %10#0 : !fir.ref<i32>
      %57 = fir.convert %56 : (i32) -> i64
      %58 = hlfir.designate %22#0 (%57)  : (!fir.box<!fir.array<?xf64>>, i64) -> !fir.ref<f64>
      %59 = fir.load %58 : !fir.ref<f64>
      %60 = fir.load %7#0 : !fir.ref<i64>
      %61 = fir.load %13#0 : !fir.ref<i64>
      %62 = fir.load %10#0 : !fir.ref<i32>
      %63 = fir.load %8#0 : !fir.ref<i32>
      %64 = arith.subi %62, %63 : i32
      %65 = hlfir.no_reassoc %64 : i32
      %66 = fir.convert %65 : (i32) -> i64
      %67 = arith.muli %61, %66 : i64
      %68 = arith.addi %60, %67 : i64
      %69 = fir.convert %68 : (i64) -> f64
      %70 = arith.cmpf oeq, %59, %69 fastmath<contract> : f64
      %true = arith.constant true
      %71 = arith.xori %70, %true : i1
      fir.if %71 {
        %72 = fir.load %18#0 : !fir.ref<i32>
        %c0_i32_1 = arith.constant 0 : i32
        %73 = arith.cmpi eq, %72, %c0_i32_1 : i32
        fir.if %73 {
          %76 = fir.load %10#0 : !fir.ref<i32>
          hlfir.assign %76 to %6#0 : i32, !fir.ref<i32>
        }
        %74 = fir.load %18#0 : !fir.ref<i32>
        %c1_i32_2 = arith.constant 1 : i32
        %75 = arith.addi %74, %c1_i32_2 : i32
        hlfir.assign %75 to %18#0 : i32, !fir.ref<i32>
      }
    }
    %27 = fir.convert %24 : (i32) -> index
    %28 = fir.convert %26 : (i32) -> index
    %29 = fir.convert %c1_i32_0 : (i32) -> index
    %c0 = arith.constant 0 : index
    %30 = arith.subi %28, %27 : index
    %31 = arith.addi %30, %29 : index
    %32 = arith.divsi %31, %29 : index
    %33 = arith.cmpi slt, %32, %c0 : index
    %34 = arith.select %33, %c0, %32 : index
    %35 = arith.muli %34, %29 : index
    %36 = arith.addi %27, %35 : index
    %37 = fir.convert %36 : (index) -> i32
    fir.store %37 to %10#0 : !fir.ref<i32>
    %38 = fir.load %14#0 : !fir.ref<i32>
    %39 = fir.load %8#0 : !fir.ref<i32>
    %40 = arith.subi %38, %39 : i32
    %41 = fir.load %7#0 : !fir.ref<i64>
    %42 = fir.load %13#0 : !fir.ref<i64>
    %43 = fir.load %6#0 : !fir.ref<i32>
    %44 = fir.load %8#0 : !fir.ref<i32>
    %45 = arith.subi %43, %44 : i32
    %46 = hlfir.no_reassoc %45 : i32
    %47 = fir.convert %46 : (i32) -> i64
    %48 = arith.muli %42, %47 : i64
    %49 = arith.addi %41, %48 : i64
    %50 = fir.convert %49 : (i64) -> f64
    %51 = fir.load %6#0 : !fir.ref<i32>
    %52 = fir.convert %51 : (i32) -> i64
    %53 = hlfir.designate %22#0 (%52)  : (!fir.box<!fir.array<?xf64>>, i64) -> !fir.ref<f64>
    %54:3 = hlfir.associate %40 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %55:3 = hlfir.associate %50 {adapt.valuebyref} : (f64) -> (!fir.ref<f64>, !fir.ref<f64>, i1)
    fir.call @_QPaccord_wrong_reals(%16#0, %12#0, %54#0, %18#0, %6#0, %55#0, %53) fastmath<contract> : (!fir.boxchar<1>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<f64>, !fir.ref<f64>) -> ()
    hlfir.end_associate %54#1, %54#2 : !fir.ref<i32>, i1
    hlfir.end_associate %55#1, %55#2 : !fir.ref<f64>, i1
    return
  }
  func.func @_QMscenario_stepsPscenario() {
    %0 = fir.alloca !fir.box<!fir.ptr<!fir.array<?xf64>>>
    %1 = fir.alloca !fir.box<!fir.ptr<!fir.array<?xf64>>>
    %2 = fir.alloca !fir.box<!fir.ptr<!fir.array<?xf64>>>
    %3 = fir.alloca !fir.box<!fir.ptr<!fir.array<?xf64>>>
    %4 = fir.dummy_scope : !fir.dscope
    %5 = fir.address_of(@_QMiso_fortran_env_implECreal64) : !fir.ref<i32>
    %6:2 = hlfir.declare %5 uniq_name("_QMiso_fortran_env_implECreal64") fortran_attrs<parameter> : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %7 = fir.address_of(@_QMscenario_stepsEg) : !fir.ref<!fir.array<1000xf64>>
    %c1000 = arith.constant 1000 : index
    %8 = fir.shape %c1000 : (index) -> !fir.shape<1>
    %9:2 = hlfir.declare %7(%8) uniq_name("_QMscenario_stepsEg") : (!fir.ref<!fir.array<1000xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<1000xf64>>, !fir.ref<!fir.array<1000xf64>>)
    %10 = fir.address_of(@_QMscenario_supportEyes) : !fir.ref<!fir.logical<4>>
    %11 = fir.volatile_cast %10 : (!fir.ref<!fir.logical<4>>) -> !fir.ref<!fir.logical<4>, volatile>
    %12:2 = hlfir.declare %11 uniq_name("_QMscenario_supportEyes") fortran_attrs<volatile> : (!fir.ref<!fir.logical<4>, volatile>) -> (!fir.ref<!fir.logical<4>, volatile>, !fir.ref<!fir.logical<4>, volatile>)
    %13 = fir.address_of(@_QMiso_fortran_env_implECint64) : !fir.ref<i32>
    %14:2 = hlfir.declare %13 uniq_name("_QMiso_fortran_env_implECint64") fortran_attrs<parameter> : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %15 = fir.address_of(@_QMscenario_stepsFscenarioEa) : !fir.ref<!fir.array<100x8xf64>>
    %c100 = arith.constant 100 : index
    %c8 = arith.constant 8 : index
    %16 = fir.shape %c100, %c8 : (index, index) -> !fir.shape<2>
    %17:2 = hlfir.declare %15(%16) uniq_name("_QMscenario_stepsFscenarioEa") : (!fir.ref<!fir.array<100x8xf64>>, !fir.shape<2>) -> (!fir.ref<!fir.array<100x8xf64>>, !fir.ref<!fir.array<100x8xf64>>)
    %18 = fir.alloca !fir.box<!fir.heap<!fir.array<?xf64>>> <{bindc_name = "b", uniq_name = "_QMscenario_stepsFscenarioEb"}>
    %19 = fir.zero_bits !fir.heap<!fir.array<?xf64>>
    %c0 = arith.constant 0 : index
    %20 = fir.shape %c0 : (index) -> !fir.shape<1>
    %21 = fir.embox %19(%20) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf64>>>
    fir.store %21 to %18 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %22:2 = hlfir.declare %18 uniq_name("_QMscenario_stepsFscenarioEb") fortran_attrs<allocatable> : (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) -> (!fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>)
    %23 = fir.address_of(@_QMscenario_stepsFscenarioEc) : !fir.ref<!fir.array<1000xf64>>
    %c1000_0 = arith.constant 1000 : index
    %24 = fir.shape %c1000_0 : (index) -> !fir.shape<1>
    %25:2 = hlfir.declare %23(%24) uniq_name("_QMscenario_stepsFscenarioEc") : (!fir.ref<!fir.array<1000xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<1000xf64>>, !fir.ref<!fir.array<1000xf64>>)
    %26 = fir.alloca i32 <{bindc_name = "i", uniq_name = "_QMscenario_stepsFscenarioEi"}>
    %27:2 = hlfir.declare %26 uniq_name("_QMscenario_stepsFscenarioEi") : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %28 = fir.alloca i32 <{bindc_name = "j", uniq_name = "_QMscenario_stepsFscenarioEj"}>
    %29:2 = hlfir.declare %28 uniq_name("_QMscenario_stepsFscenarioEj") : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %30 = fir.alloca i32 <{bindc_name = "k", uniq_name = "_QMscenario_stepsFscenarioEk"}>
    %31:2 = hlfir.declare %30 uniq_name("_QMscenario_stepsFscenarioEk") : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
    %32 = fir.address_of(@_QMscenario_stepsFscenarioEs) : !fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>
    %33:2 = hlfir.declare %32 uniq_name("_QMscenario_stepsFscenarioEs") : (!fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>) -> (!fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>, !fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>)
    %34 = fir.alloca f64 <{bindc_name = "x", uniq_name = "_QMscenario_stepsFscenarioEx"}>
    %35:2 = hlfir.declare %34 uniq_name("_QMscenario_stepsFscenarioEx") : (!fir.ref<f64>) -> (!fir.ref<f64>, !fir.ref<f64>)
    %c800_i32 = arith.constant 800 : i32
    %c100_i32 = arith.constant 100 : i32
    %36 = fir.convert %17#0 : (!fir.ref<!fir.array<100x8xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %37:3 = hlfir.associate %c800_i32 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %38:3 = hlfir.associate %c100_i32 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    fir.call @_QMscenario_supportPfill_f64(%36, %37#0, %38#0) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    hlfir.end_associate %37#1, %37#2 : !fir.ref<i32>, i1
    hlfir.end_associate %38#1, %38#2 : !fir.ref<i32>, i1
    %c1000_i32 = arith.constant 1000 : i32
    %39 = fir.convert %c1000_i32 : (i32) -> index
    %c0_1 = arith.constant 0 : index
    %40 = arith.cmpi sgt, %39, %c0_1 : index
    %41 = arith.select %40, %39, %c0_1 : index
    %42 = fir.allocmem !fir.array<?xf64>, %41 <{alignment = 64 : i64, uniq_name = "_QMscenario_stepsFscenarioEb.alloc"}> {fir.must_be_heap = true}
    %43 = fir.shape %41 : (index) -> !fir.shape<1>
    %44 = fir.embox %42(%43) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf64>>>
    fir.store %44 to %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %c1000_i32_2 = arith.constant 1000 : i32
    %c200_i32 = arith.constant 200 : i32
    %45 = fir.load %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %46 = fir.box_addr %45 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
    %47 = fir.convert %46 : (!fir.heap<!fir.array<?xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %48:3 = hlfir.associate %c1000_i32_2 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %49:3 = hlfir.associate %c200_i32 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    fir.call @_QMscenario_supportPfill_f64(%47, %48#0, %49#0) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    hlfir.end_associate %48#1, %48#2 : !fir.ref<i32>, i1
    hlfir.end_associate %49#1, %49#2 : !fir.ref<i32>, i1
    %c1000_i32_3 = arith.constant 1000 : i32
    %c300_i32 = arith.constant 300 : i32
    %50 = fir.convert %25#0 : (!fir.ref<!fir.array<1000xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %51:3 = hlfir.associate %c1000_i32_3 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %52:3 = hlfir.associate %c300_i32 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    fir.call @_QMscenario_supportPfill_f64(%50, %51#0, %52#0) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    hlfir.end_associate %51#1, %51#2 : !fir.ref<i32>, i1
    hlfir.end_associate %52#1, %52#2 : !fir.ref<i32>, i1
    %c1000_i32_4 = arith.constant 1000 : i32
    %c400_i32 = arith.constant 400 : i32
    %53 = fir.convert %9#0 : (!fir.ref<!fir.array<1000xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %54:3 = hlfir.associate %c1000_i32_4 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %55:3 = hlfir.associate %c400_i32 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    fir.call @_QMscenario_supportPfill_f64(%53, %54#0, %55#0) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    hlfir.end_associate %54#1, %54#2 : !fir.ref<i32>, i1
    hlfir.end_associate %55#1, %55#2 : !fir.ref<i32>, i1
    %cst = arith.constant 2.000000e+00 : f64
    hlfir.assign %cst to %35#0 : f64, !fir.ref<f64>
    %false = arith.constant false
    %56 = fir.absent !fir.box<none>
    %57 = fir.address_of(@_QQclX7363656E6172696F2E66393000) : !fir.ref<!fir.char<1,13>>
    %c57_i32 = arith.constant 57 : i32
    %58 = hlfir.designate %33#0{"p"}   fortran_attrs<pointer> : (!fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %59 = fir.zero_bits !fir.ptr<!fir.array<?xf64>>
    %c0_5 = arith.constant 0 : index
    %60 = fir.shape %c0_5 : (index) -> !fir.shape<1>
    %61 = fir.embox %59(%60) : (!fir.ptr<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xf64>>>
    fir.store %61 to %58 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %c1 = arith.constant 1 : index
    %c500_i32 = arith.constant 500 : i32
    %c0_i32 = arith.constant 0 : i32
    %62 = fir.convert %58 : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<none>>
    %63 = fir.convert %c1 : (index) -> i64
    %64 = fir.convert %c500_i32 : (i32) -> i64
    fir.call @_FortranAPointerSetBounds(%62, %c0_i32, %63, %64) fastmath<contract> : (!fir.ref<!fir.box<none>>, i32, i64, i64) -> ()
    %false_6 = arith.constant false
    %65 = fir.convert %58 : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) -> !fir.ref<!fir.box<none>>
    %66 = fir.convert %57 : (!fir.ref<!fir.char<1,13>>) -> !fir.ref<i8>
    %67 = fir.convert %false_6 : (i1) -> !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>
    %68 = fir.call @_FortranAPointerAllocate(%65, %false, %56, %66, %c57_i32, %67) fastmath<contract> : (!fir.ref<!fir.box<none>>, i1, !fir.box<none>, !fir.ref<i8>, i32, !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>) -> i32
    %69 = hlfir.designate %33#0{"p"}   fortran_attrs<pointer> : (!fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %c500_i32_7 = arith.constant 500 : i32
    %c600_i32 = arith.constant 600 : i32
    %70 = fir.load %69 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %71:3 = hlfir.copy_in %70 to %3 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) -> (!fir.box<!fir.ptr<!fir.array<?xf64>>>, i1, i1)
    %72 = fir.box_addr %71#0 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>) -> !fir.ptr<!fir.array<?xf64>>
    %73 = fir.convert %72 : (!fir.ptr<!fir.array<?xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %74:3 = hlfir.associate %c500_i32_7 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %75:3 = hlfir.associate %c600_i32 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    fir.call @_QMscenario_supportPfill_f64(%73, %74#0, %75#0) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.ref<i32>, !fir.ref<i32>) -> ()
    hlfir.copy_out %3, %71#1, %71#2 to %70 : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>, i1, i1, !fir.box<!fir.ptr<!fir.array<?xf64>>>) -> ()
    hlfir.end_associate %74#1, %74#2 : !fir.ref<i32>, i1
    hlfir.end_associate %75#1, %75#2 : !fir.ref<i32>, i1
    %76 = fir.address_of(@_QQclX312D656E7465722D64617461) : !fir.ref<!fir.char<1,12>>
    %c12 = arith.constant 12 : index
    %77:2 = hlfir.declare %76 typeparams %c12 uniq_name("_QQclX312D656E7465722D64617461") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>)
    %78 = hlfir.as_expr %77#0 : (!fir.ref<!fir.char<1,12>>) -> !hlfir.expr<!fir.char<1,12>>
    %79:3 = hlfir.associate %78 typeparams %c12 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>, i1)
    %80 = fir.emboxchar %79#0, %c12 : (!fir.ref<!fir.char<1,12>>, index) -> !fir.boxchar<1>
    fir.call @_QPaccord_step(%80) fastmath<contract> : (!fir.boxchar<1>) -> ()
    hlfir.end_associate %79#1, %79#2 : !fir.ref<!fir.char<1,12>>, i1
    %c1_i32 = arith.constant 1 : i32
    %c0_8 = arith.constant 0 : index
    %c1_9 = arith.constant 1 : index
    %81 = arith.subi %c100, %c1_9 : index
    %c100_10 = arith.constant 100 : index
    %82 = acc.bounds lowerbound(%c0_8 : index) upperbound(%81 : index) extent(%c100 : index) stride(%c1_9 : index) startIdx(%c1_9 : index)
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %83 = acc.bounds lowerbound(%c2 : index) upperbound(%c4 : index) extent(%c8 : index) stride(%c100_10 : index) startIdx(%c1_9 : index)
    %84 = acc.copyin varPtr(%17#0 : !fir.ref<!fir.array<100x8xf64>>) bounds(%82, %83) async(%c1_i32 : i32) structured(false) name("a(:,3:5)") -> !fir.ref<!fir.array<100x8xf64>>
    %c1_11 = arith.constant 1 : index
    %85 = fir.load %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %c0_12 = arith.constant 0 : index
    %86:3 = fir.box_dims %85, %c0_12 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
    %87 = fir.load %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %c0_13 = arith.constant 0 : index
    %88:3 = fir.box_dims %87, %c0_13 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
    %c101 = arith.constant 101 : index
    %89 = arith.subi %c101, %86#0 : index
    %90 = fir.load %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %c0_14 = arith.constant 0 : index
    %91:3 = fir.box_dims %90, %c0_14 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
    %92 = arith.subi %91#1, %c1_11 : index
    %93 = acc.bounds lowerbound(%89 : index) upperbound(%92 : index) extent(%91#1 : index) stride(%88#2 : index) startIdx(%86#0 : index) strideInBytes(true)
    %94 = acc.copyin varPtr(%22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) bounds(%93) async(%c1_i32 : i32) structured(false) name("b(101:)") -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %95 = acc.copyin varPtr(%33#0 : !fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>) async(%c1_i32 : i32) structured(false) name("s") -> !fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>
    %96 = hlfir.designate %33#0{"p"}   fortran_attrs<pointer> : (!fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %c0_15 = arith.constant 0 : index
    %97 = fir.load %96 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %c0_16 = arith.constant 0 : index
    %98:3 = fir.box_dims %97, %c0_16 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, index) -> (index, index, index)
    %99 = fir.load %96 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %c0_17 = arith.constant 0 : index
    %100:3 = fir.box_dims %99, %c0_17 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, index) -> (index, index, index)
    %c300 = arith.constant 300 : index
    %101 = arith.subi %c300, %98#0 : index
    %102 = fir.load %96 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %c0_18 = arith.constant 0 : index
    %103:3 = fir.box_dims %102, %c0_18 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, index) -> (index, index, index)
    %104 = acc.bounds lowerbound(%c0_15 : index) upperbound(%101 : index) extent(%103#1 : index) stride(%100#2 : index) startIdx(%98#0 : index) strideInBytes(true)
    %105 = acc.copyin varPtr(%96 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) bounds(%104) async(%c1_i32 : i32) structured(false) name("s%p(:300)") -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %106 = fir.load %12#0 : !fir.ref<!fir.logical<4>, volatile>
    %107 = fir.convert %106 : (!fir.logical<4>) -> i1
    acc.enter_data if(%107) async(%c1_i32 : i32) dataOperands(%84, %94, %95, %105 : !fir.ref<!fir.array<100x8xf64>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>, !fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>)
    %108 = fir.address_of(@_QQclX322D77616974) : !fir.ref<!fir.char<1,6>>
    %c6 = arith.constant 6 : index
    %109:2 = hlfir.declare %108 typeparams %c6 uniq_name("_QQclX322D77616974") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %110 = hlfir.as_expr %109#0 : (!fir.ref<!fir.char<1,6>>) -> !hlfir.expr<!fir.char<1,6>>
    %111:3 = hlfir.associate %110 typeparams %c6 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>, i1)
    %112 = fir.emboxchar %111#0, %c6 : (!fir.ref<!fir.char<1,6>>, index) -> !fir.boxchar<1>
    fir.call @_QPaccord_step(%112) fastmath<contract> : (!fir.boxchar<1>) -> ()
    hlfir.end_associate %111#1, %111#2 : !fir.ref<!fir.char<1,6>>, i1
    %c1_i32_19 = arith.constant 1 : i32
    acc.wait(%c1_i32_19 : i32)
    %113 = fir.address_of(@_QQclX332D64617461) : !fir.ref<!fir.char<1,6>>
    %c6_20 = arith.constant 6 : index
    %114:2 = hlfir.declare %113 typeparams %c6_20 uniq_name("_QQclX332D64617461") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>)
    %115 = hlfir.as_expr %114#0 : (!fir.ref<!fir.char<1,6>>) -> !hlfir.expr<!fir.char<1,6>>
    %116:3 = hlfir.associate %115 typeparams %c6_20 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,6>>, index) -> (!fir.ref<!fir.char<1,6>>, !fir.ref<!fir.char<1,6>>, i1)
    %117 = fir.emboxchar %116#0, %c6_20 : (!fir.ref<!fir.char<1,6>>, index) -> !fir.boxchar<1>
    fir.call @_QPaccord_step(%117) fastmath<contract> : (!fir.boxchar<1>) -> ()
    hlfir.end_associate %116#1, %116#2 : !fir.ref<!fir.char<1,6>>, i1
    %118 = acc.create varPtr(%25#0 : !fir.ref<!fir.array<1000xf64>>) dataClause(acc_copyout_zero) name("c") -> !fir.ref<!fir.array<1000xf64>>
    acc.data dataOperands(%118 : !fir.ref<!fir.array<1000xf64>>) {
      %399:2 = hlfir.declare %118(%24) uniq_name("_QMscenario_stepsFscenarioEc") : (!fir.ref<!fir.array<1000xf64>>, !fir.shape<1>) -> (!fir.ref<!fir.array<1000xf64>>, !fir.ref<!fir.array<1000xf64>>)
      %400 = fir.address_of(@_QQclX342D706172616C6C656C) : !fir.ref<!fir.char<1,10>>
      %c10 = arith.constant 10 : index
      %401:2 = hlfir.declare %400 typeparams %c10 uniq_name("_QQclX342D706172616C6C656C") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,10>>, index) -> (!fir.ref<!fir.char<1,10>>, !fir.ref<!fir.char<1,10>>)
      %402 = hlfir.as_expr %401#0 : (!fir.ref<!fir.char<1,10>>) -> !hlfir.expr<!fir.char<1,10>>
      %403:3 = hlfir.associate %402 typeparams %c10 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,10>>, index) -> (!fir.ref<!fir.char<1,10>>, !fir.ref<!fir.char<1,10>>, i1)
      %404 = fir.emboxchar %403#0, %c10 : (!fir.ref<!fir.char<1,10>>, index) -> !fir.boxchar<1>
      fir.call @_QPaccord_step(%404) fastmath<contract> : (!fir.boxchar<1>) -> ()
      hlfir.end_associate %403#1, %403#2 : !fir.ref<!fir.char<1,10>>, i1
      %405 = acc.firstprivate varPtr(%35#0 : !fir.ref<f64>) recipe(@firstprivatization_ref_f64) implicit(true) name("x") -> !fir.ref<f64>
      %406 = acc.present varPtr(%25#0 : !fir.ref<!fir.array<1000xf64>>) implicit(true) name("c") -> !fir.ref<!fir.array<1000xf64>>
      acc.parallel combined(loop) dataOperands(%406 : !fir.ref<!fir.array<1000xf64>>) firstprivate(%405 : !fir.ref<f64>) {
        %c0_i32_117 = arith.constant 0 : i32
        %c999_i32 = arith.constant 999 : i32
        %c1_i32_118 = arith.constant 1 : i32
        %434 = acc.private varPtr(%27#0 : !fir.ref<i32>) recipe(@privatization_ref_i32) implicit(true) name("i") -> !fir.ref<i32>
        acc.loop combined(parallel) private(%434 : !fir.ref<i32>) control(%arg0 : i32) = (%c0_i32_117 : i32) to (%c999_i32 : i32)  step (%c1_i32_118 : i32) {
          %435:2 = hlfir.declare %434 uniq_name("_QMscenario_stepsFscenarioEi") : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
          fir.store %arg0 to %435#0 : !fir.ref<i32>
          %436 = fir.load %405 : !fir.ref<f64>
          %437 = fir.load %435#0 : !fir.ref<i32>
          %c1_i32_119 = arith.constant 1 : i32
          %438 = arith.addi %437, %c1_i32_119 overflow<nsw> : i32
          %439 = fir.convert %438 : (i32) -> i64
          %440 = hlfir.designate %406 (%439)  : (!fir.ref<!fir.array<1000xf64>>, i64) -> !fir.ref<f64>
          hlfir.assign %436 to %440 : f64, !fir.ref<f64>
          acc.yield
        } inclusiveUpperbound(array<i1: true>) independent 
        acc.yield
      }
      acc.delete accPtr(%406 : !fir.ref<!fir.array<1000xf64>>) dataClause(acc_present) implicit(true) name("c")
      %c1_108 = arith.constant 1 : index
      %c1_109 = arith.constant 1 : index
      %407 = fir.allocmem !fir.array<1xf64> <{bindc_name = ".tmp.arrayctor", uniq_name = ""}>
      %408 = fir.shape %c1_108 : (index) -> !fir.shape<1>
      %409:2 = hlfir.declare %407(%408) uniq_name(".tmp.arrayctor") : (!fir.heap<!fir.array<1xf64>>, !fir.shape<1>) -> (!fir.heap<!fir.array<1xf64>>, !fir.heap<!fir.array<1xf64>>)
      %410 = fir.load %35#0 : !fir.ref<f64>
      %411 = hlfir.designate %409#0 (%c1_109)  : (!fir.heap<!fir.array<1xf64>>, index) -> !fir.ref<f64>
      hlfir.assign %410 to %411 : f64, !fir.ref<f64>
      %true_110 = arith.constant true
      %412 = hlfir.as_expr %409#0 move %true_110 : (!fir.heap<!fir.array<1xf64>>, i1) -> !hlfir.expr<1xf64>
      %413 = fir.address_of(@_QQclX78) : !fir.ref<!fir.char<1>>
      %c1_111 = arith.constant 1 : index
      %414:2 = hlfir.declare %413 typeparams %c1_111 uniq_name("_QQclX78") fortran_attrs<parameter> : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
      %c0_i32_112 = arith.constant 0 : i32
      %c1_i32_113 = arith.constant 1 : i32
      %c2_i64_114 = arith.constant 2 : i64
      %c0_i64_115 = arith.constant 0 : i64
      %415 = fir.address_of(@_QQclX7820616674657220342D706172616C6C656C) : !fir.ref<!fir.char<1,18>>
      %c18 = arith.constant 18 : index
      %416:2 = hlfir.declare %415 typeparams %c18 uniq_name("_QQclX7820616674657220342D706172616C6C656C") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,18>>, index) -> (!fir.ref<!fir.char<1,18>>, !fir.ref<!fir.char<1,18>>)
      %417:3 = hlfir.associate %412(%408) {adapt.valuebyref} : (!hlfir.expr<1xf64>, !fir.shape<1>) -> (!fir.ref<!fir.array<1xf64>>, !fir.ref<!fir.array<1xf64>>, i1)
      %418 = fir.convert %417#0 : (!fir.ref<!fir.array<1xf64>>) -> !fir.ref<!fir.array<?xf64>>
      %419 = hlfir.as_expr %414#0 : (!fir.ref<!fir.char<1>>) -> !hlfir.expr<!fir.char<1>>
      %420:3 = hlfir.associate %419 typeparams %c1_111 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>, i1)
      %421 = fir.emboxchar %420#0, %c1_111 : (!fir.ref<!fir.char<1>>, index) -> !fir.boxchar<1>
      %422:3 = hlfir.associate %c0_i32_112 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
      %423:3 = hlfir.associate %c1_i32_113 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
      %424:3 = hlfir.associate %c2_i64_114 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
      %425:3 = hlfir.associate %c0_i64_115 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
      %426 = hlfir.as_expr %416#0 : (!fir.ref<!fir.char<1,18>>) -> !hlfir.expr<!fir.char<1,18>>
      %427:3 = hlfir.associate %426 typeparams %c18 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,18>>, index) -> (!fir.ref<!fir.char<1,18>>, !fir.ref<!fir.char<1,18>>, i1)
      %428 = fir.emboxchar %427#0, %c18 : (!fir.ref<!fir.char<1,18>>, index) -> !fir.boxchar<1>
      fir.call @_QMscenario_supportPholds_f64(%418, %421, %422#0, %423#0, %424#0, %425#0, %428) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i64>, !fir.ref<i64>, !fir.boxchar<1>) -> ()
      hlfir.end_associate %417#1, %417#2 : !fir.ref<!fir.array<1xf64>>, i1
      hlfir.end_associate %420#1, %420#2 : !fir.ref<!fir.char<1>>, i1
      hlfir.end_associate %422#1, %422#2 : !fir.ref<i32>, i1
      hlfir.end_associate %423#1, %423#2 : !fir.ref<i32>, i1
      hlfir.end_associate %424#1, %424#2 : !fir.ref<i64>, i1
      hlfir.end_associate %425#1, %425#2 : !fir.ref<i64>, i1
      hlfir.end_associate %427#1, %427#2 : !fir.ref<!fir.char<1,18>>, i1
      hlfir.destroy %412 : !hlfir.expr<1xf64>
      %429 = fir.address_of(@_QQclX332D646174612D656E64) : !fir.ref<!fir.char<1,10>>
      %c10_116 = arith.constant 10 : index
      %430:2 = hlfir.declare %429 typeparams %c10_116 uniq_name("_QQclX332D646174612D656E64") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,10>>, index) -> (!fir.ref<!fir.char<1,10>>, !fir.ref<!fir.char<1,10>>)
      %431 = hlfir.as_expr %430#0 : (!fir.ref<!fir.char<1,10>>) -> !hlfir.expr<!fir.char<1,10>>
      %432:3 = hlfir.associate %431 typeparams %c10_116 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,10>>, index) -> (!fir.ref<!fir.char<1,10>>, !fir.ref<!fir.char<1,10>>, i1)
      %433 = fir.emboxchar %432#0, %c10_116 : (!fir.ref<!fir.char<1,10>>, index) -> !fir.boxchar<1>
      fir.call @_QPaccord_step(%433) fastmath<contract> : (!fir.boxchar<1>) -> ()
      hlfir.end_associate %432#1, %432#2 : !fir.ref<!fir.char<1,10>>, i1
      acc.terminator
    }
    acc.copyout accPtr(%118 : !fir.ref<!fir.array<1000xf64>>) to varPtr(%25#0 : !fir.ref<!fir.array<1000xf64>>) dataClause(acc_copyout_zero) name("c")
    %119 = fir.address_of(@_QQclX63) : !fir.ref<!fir.char<1>>
    %c1_21 = arith.constant 1 : index
    %120:2 = hlfir.declare %119 typeparams %c1_21 uniq_name("_QQclX63") fortran_attrs<parameter> : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %c0_i32_22 = arith.constant 0 : i32
    %c1000_i32_23 = arith.constant 1000 : i32
    %c2_i64 = arith.constant 2 : i64
    %c0_i64 = arith.constant 0 : i64
    %121 = fir.address_of(@_QQclX6320616674657220332D64617461) : !fir.ref<!fir.char<1,14>>
    %c14 = arith.constant 14 : index
    %122:2 = hlfir.declare %121 typeparams %c14 uniq_name("_QQclX6320616674657220332D64617461") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,14>>, index) -> (!fir.ref<!fir.char<1,14>>, !fir.ref<!fir.char<1,14>>)
    %123 = fir.convert %25#0 : (!fir.ref<!fir.array<1000xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %124 = hlfir.as_expr %120#0 : (!fir.ref<!fir.char<1>>) -> !hlfir.expr<!fir.char<1>>
    %125:3 = hlfir.associate %124 typeparams %c1_21 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>, i1)
    %126 = fir.emboxchar %125#0, %c1_21 : (!fir.ref<!fir.char<1>>, index) -> !fir.boxchar<1>
    %127:3 = hlfir.associate %c0_i32_22 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %128:3 = hlfir.associate %c1000_i32_23 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %129:3 = hlfir.associate %c2_i64 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %130:3 = hlfir.associate %c0_i64 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %131 = hlfir.as_expr %122#0 : (!fir.ref<!fir.char<1,14>>) -> !hlfir.expr<!fir.char<1,14>>
    %132:3 = hlfir.associate %131 typeparams %c14 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,14>>, index) -> (!fir.ref<!fir.char<1,14>>, !fir.ref<!fir.char<1,14>>, i1)
    %133 = fir.emboxchar %132#0, %c14 : (!fir.ref<!fir.char<1,14>>, index) -> !fir.boxchar<1>
    fir.call @_QMscenario_supportPholds_f64(%123, %126, %127#0, %128#0, %129#0, %130#0, %133) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i64>, !fir.ref<i64>, !fir.boxchar<1>) -> ()
    hlfir.end_associate %125#1, %125#2 : !fir.ref<!fir.char<1>>, i1
    hlfir.end_associate %127#1, %127#2 : !fir.ref<i32>, i1
    hlfir.end_associate %128#1, %128#2 : !fir.ref<i32>, i1
    hlfir.end_associate %129#1, %129#2 : !fir.ref<i64>, i1
    hlfir.end_associate %130#1, %130#2 : !fir.ref<i64>, i1
    hlfir.end_associate %132#1, %132#2 : !fir.ref<!fir.char<1,14>>, i1
    %134 = fir.address_of(@_QQclX352D6B65726E656C73) : !fir.ref<!fir.char<1,9>>
    %c9 = arith.constant 9 : index
    %135:2 = hlfir.declare %134 typeparams %c9 uniq_name("_QQclX352D6B65726E656C73") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>)
    %136 = hlfir.as_expr %135#0 : (!fir.ref<!fir.char<1,9>>) -> !hlfir.expr<!fir.char<1,9>>
    %137:3 = hlfir.associate %136 typeparams %c9 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,9>>, index) -> (!fir.ref<!fir.char<1,9>>, !fir.ref<!fir.char<1,9>>, i1)
    %138 = fir.emboxchar %137#0, %c9 : (!fir.ref<!fir.char<1,9>>, index) -> !fir.boxchar<1>
    fir.call @_QPaccord_step(%138) fastmath<contract> : (!fir.boxchar<1>) -> ()
    hlfir.end_associate %137#1, %137#2 : !fir.ref<!fir.char<1,9>>, i1
    %139 = acc.copyin varPtr(%25#0 : !fir.ref<!fir.array<1000xf64>>) dataClause(acc_copy) implicit(true) name("c") -> !fir.ref<!fir.array<1000xf64>>
    acc.kernels combined(loop) dataOperands(%139 : !fir.ref<!fir.array<1000xf64>>) {
      %c0_i32_108 = arith.constant 0 : i32
      %c999_i32 = arith.constant 999 : i32
      %c1_i32_109 = arith.constant 1 : i32
      %399 = acc.private varPtr(%27#0 : !fir.ref<i32>) recipe(@privatization_ref_i32) implicit(true) name("i") -> !fir.ref<i32>
      acc.loop combined(kernels) private(%399 : !fir.ref<i32>) control(%arg0 : i32) = (%c0_i32_108 : i32) to (%c999_i32 : i32)  step (%c1_i32_109 : i32) {
        %400:2 = hlfir.declare %399 uniq_name("_QMscenario_stepsFscenarioEi") : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
        fir.store %arg0 to %400#0 : !fir.ref<i32>
        %401 = fir.load %400#0 : !fir.ref<i32>
        %c1_i32_110 = arith.constant 1 : i32
        %402 = arith.addi %401, %c1_i32_110 overflow<nsw> : i32
        %403 = fir.convert %402 : (i32) -> i64
        %404 = hlfir.designate %139 (%403)  : (!fir.ref<!fir.array<1000xf64>>, i64) -> !fir.ref<f64>
        %405 = fir.load %404 : !fir.ref<f64>
        %cst_111 = arith.constant 1.000000e+00 : f64
        %406 = arith.addf %405, %cst_111 fastmath<contract> : f64
        %407 = fir.load %400#0 : !fir.ref<i32>
        %c1_i32_112 = arith.constant 1 : i32
        %408 = arith.addi %407, %c1_i32_112 overflow<nsw> : i32
        %409 = fir.convert %408 : (i32) -> i64
        %410 = hlfir.designate %139 (%409)  : (!fir.ref<!fir.array<1000xf64>>, i64) -> !fir.ref<f64>
        hlfir.assign %406 to %410 : f64, !fir.ref<f64>
        acc.yield
      } inclusiveUpperbound(array<i1: true>) auto_ 
      acc.terminator
    }
    acc.copyout accPtr(%139 : !fir.ref<!fir.array<1000xf64>>) to varPtr(%25#0 : !fir.ref<!fir.array<1000xf64>>) dataClause(acc_copy) implicit(true) name("c")
    %140 = fir.address_of(@_QQclX63) : !fir.ref<!fir.char<1>>
    %c1_24 = arith.constant 1 : index
    %141:2 = hlfir.declare %140 typeparams %c1_24 uniq_name("_QQclX63") fortran_attrs<parameter> : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %c0_i32_25 = arith.constant 0 : i32
    %c1000_i32_26 = arith.constant 1000 : i32
    %c3_i64 = arith.constant 3 : i64
    %c0_i64_27 = arith.constant 0 : i64
    %142 = fir.address_of(@_QQclX6320616674657220352D6B65726E656C73) : !fir.ref<!fir.char<1,17>>
    %c17 = arith.constant 17 : index
    %143:2 = hlfir.declare %142 typeparams %c17 uniq_name("_QQclX6320616674657220352D6B65726E656C73") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,17>>, index) -> (!fir.ref<!fir.char<1,17>>, !fir.ref<!fir.char<1,17>>)
    %144 = fir.convert %25#0 : (!fir.ref<!fir.array<1000xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %145 = hlfir.as_expr %141#0 : (!fir.ref<!fir.char<1>>) -> !hlfir.expr<!fir.char<1>>
    %146:3 = hlfir.associate %145 typeparams %c1_24 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>, i1)
    %147 = fir.emboxchar %146#0, %c1_24 : (!fir.ref<!fir.char<1>>, index) -> !fir.boxchar<1>
    %148:3 = hlfir.associate %c0_i32_25 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %149:3 = hlfir.associate %c1000_i32_26 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %150:3 = hlfir.associate %c3_i64 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %151:3 = hlfir.associate %c0_i64_27 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %152 = hlfir.as_expr %143#0 : (!fir.ref<!fir.char<1,17>>) -> !hlfir.expr<!fir.char<1,17>>
    %153:3 = hlfir.associate %152 typeparams %c17 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,17>>, index) -> (!fir.ref<!fir.char<1,17>>, !fir.ref<!fir.char<1,17>>, i1)
    %154 = fir.emboxchar %153#0, %c17 : (!fir.ref<!fir.char<1,17>>, index) -> !fir.boxchar<1>
    fir.call @_QMscenario_supportPholds_f64(%144, %147, %148#0, %149#0, %150#0, %151#0, %154) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i64>, !fir.ref<i64>, !fir.boxchar<1>) -> ()
    hlfir.end_associate %146#1, %146#2 : !fir.ref<!fir.char<1>>, i1
    hlfir.end_associate %148#1, %148#2 : !fir.ref<i32>, i1
    hlfir.end_associate %149#1, %149#2 : !fir.ref<i32>, i1
    hlfir.end_associate %150#1, %150#2 : !fir.ref<i64>, i1
    hlfir.end_associate %151#1, %151#2 : !fir.ref<i64>, i1
    hlfir.end_associate %153#1, %153#2 : !fir.ref<!fir.char<1,17>>, i1
    %155 = fir.address_of(@_QQclX362D757064617465) : !fir.ref<!fir.char<1,8>>
    %c8_28 = arith.constant 8 : index
    %156:2 = hlfir.declare %155 typeparams %c8_28 uniq_name("_QQclX362D757064617465") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,8>>, index) -> (!fir.ref<!fir.char<1,8>>, !fir.ref<!fir.char<1,8>>)
    %157 = hlfir.as_expr %156#0 : (!fir.ref<!fir.char<1,8>>) -> !hlfir.expr<!fir.char<1,8>>
    %158:3 = hlfir.associate %157 typeparams %c8_28 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,8>>, index) -> (!fir.ref<!fir.char<1,8>>, !fir.ref<!fir.char<1,8>>, i1)
    %159 = fir.emboxchar %158#0, %c8_28 : (!fir.ref<!fir.char<1,8>>, index) -> !fir.boxchar<1>
    fir.call @_QPaccord_step(%159) fastmath<contract> : (!fir.boxchar<1>) -> ()
    hlfir.end_associate %158#1, %158#2 : !fir.ref<!fir.char<1,8>>, i1
    %160 = fir.load %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %c0_29 = arith.constant 0 : index
    %161:3 = fir.box_dims %160, %c0_29 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
    %162 = fir.load %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %c0_30 = arith.constant 0 : index
    %163:3 = fir.box_dims %162, %c0_30 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
    %c201 = arith.constant 201 : index
    %164 = arith.subi %c201, %161#0 : index
    %c400 = arith.constant 400 : index
    %165 = arith.subi %c400, %161#0 : index
    %166 = fir.load %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %c0_31 = arith.constant 0 : index
    %167:3 = fir.box_dims %166, %c0_31 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
    %168 = acc.bounds lowerbound(%164 : index) upperbound(%165 : index) extent(%167#1 : index) stride(%163#2 : index) startIdx(%161#0 : index) strideInBytes(true)
    %169 = acc.getdeviceptr varPtr(%22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) bounds(%168) dataClause(acc_update_self) structured(false) name("b(201:400)") -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    acc.update dataOperands(%169 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) ifPresent
    acc.update_host accPtr(%169 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) bounds(%168) to varPtr(%22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) dataClause(acc_update_self) structured(false) name("b(201:400)")
    %170 = fir.address_of(@_QQclX62) : !fir.ref<!fir.char<1>>
    %c1_32 = arith.constant 1 : index
    %171:2 = hlfir.declare %170 typeparams %c1_32 uniq_name("_QQclX62") fortran_attrs<parameter> : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %c0_i32_33 = arith.constant 0 : i32
    %c1000_i32_34 = arith.constant 1000 : i32
    %c200_i64 = arith.constant 200 : i64
    %c1_i64 = arith.constant 1 : i64
    %172 = fir.address_of(@_QQclX6220616674657220362D757064617465) : !fir.ref<!fir.char<1,16>>
    %c16 = arith.constant 16 : index
    %173:2 = hlfir.declare %172 typeparams %c16 uniq_name("_QQclX6220616674657220362D757064617465") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,16>>, index) -> (!fir.ref<!fir.char<1,16>>, !fir.ref<!fir.char<1,16>>)
    %174 = fir.load %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %175 = fir.box_addr %174 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
    %176 = fir.convert %175 : (!fir.heap<!fir.array<?xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %177 = hlfir.as_expr %171#0 : (!fir.ref<!fir.char<1>>) -> !hlfir.expr<!fir.char<1>>
    %178:3 = hlfir.associate %177 typeparams %c1_32 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>, i1)
    %179 = fir.emboxchar %178#0, %c1_32 : (!fir.ref<!fir.char<1>>, index) -> !fir.boxchar<1>
    %180:3 = hlfir.associate %c0_i32_33 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %181:3 = hlfir.associate %c1000_i32_34 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %182:3 = hlfir.associate %c200_i64 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %183:3 = hlfir.associate %c1_i64 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %184 = hlfir.as_expr %173#0 : (!fir.ref<!fir.char<1,16>>) -> !hlfir.expr<!fir.char<1,16>>
    %185:3 = hlfir.associate %184 typeparams %c16 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,16>>, index) -> (!fir.ref<!fir.char<1,16>>, !fir.ref<!fir.char<1,16>>, i1)
    %186 = fir.emboxchar %185#0, %c16 : (!fir.ref<!fir.char<1,16>>, index) -> !fir.boxchar<1>
    fir.call @_QMscenario_supportPholds_f64(%176, %179, %180#0, %181#0, %182#0, %183#0, %186) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i64>, !fir.ref<i64>, !fir.boxchar<1>) -> ()
    hlfir.end_associate %178#1, %178#2 : !fir.ref<!fir.char<1>>, i1
    hlfir.end_associate %180#1, %180#2 : !fir.ref<i32>, i1
    hlfir.end_associate %181#1, %181#2 : !fir.ref<i32>, i1
    hlfir.end_associate %182#1, %182#2 : !fir.ref<i64>, i1
    hlfir.end_associate %183#1, %183#2 : !fir.ref<i64>, i1
    hlfir.end_associate %185#1, %185#2 : !fir.ref<!fir.char<1,16>>, i1
    %187 = fir.address_of(@_QQclX372D657869742D64617461) : !fir.ref<!fir.char<1,11>>
    %c11 = arith.constant 11 : index
    %188:2 = hlfir.declare %187 typeparams %c11 uniq_name("_QQclX372D657869742D64617461") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,11>>, index) -> (!fir.ref<!fir.char<1,11>>, !fir.ref<!fir.char<1,11>>)
    %189 = hlfir.as_expr %188#0 : (!fir.ref<!fir.char<1,11>>) -> !hlfir.expr<!fir.char<1,11>>
    %190:3 = hlfir.associate %189 typeparams %c11 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,11>>, index) -> (!fir.ref<!fir.char<1,11>>, !fir.ref<!fir.char<1,11>>, i1)
    %191 = fir.emboxchar %190#0, %c11 : (!fir.ref<!fir.char<1,11>>, index) -> !fir.boxchar<1>
    fir.call @_QPaccord_step(%191) fastmath<contract> : (!fir.boxchar<1>) -> ()
    hlfir.end_associate %190#1, %190#2 : !fir.ref<!fir.char<1,11>>, i1
    %c0_35 = arith.constant 0 : index
    %c1_36 = arith.constant 1 : index
    %192 = arith.subi %c100, %c1_36 : index
    %c100_37 = arith.constant 100 : index
    %193 = acc.bounds lowerbound(%c0_35 : index) upperbound(%192 : index) extent(%c100 : index) stride(%c1_36 : index) startIdx(%c1_36 : index)
    %c2_38 = arith.constant 2 : index
    %c4_39 = arith.constant 4 : index
    %194 = acc.bounds lowerbound(%c2_38 : index) upperbound(%c4_39 : index) extent(%c8 : index) stride(%c100_37 : index) startIdx(%c1_36 : index)
    %195 = acc.getdeviceptr varPtr(%17#0 : !fir.ref<!fir.array<100x8xf64>>) bounds(%193, %194) dataClause(acc_copyout) structured(false) name("a(:,3:5)") -> !fir.ref<!fir.array<100x8xf64>>
    %c1_40 = arith.constant 1 : index
    %196 = fir.load %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %c0_41 = arith.constant 0 : index
    %197:3 = fir.box_dims %196, %c0_41 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
    %198 = fir.load %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %c0_42 = arith.constant 0 : index
    %199:3 = fir.box_dims %198, %c0_42 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
    %c101_43 = arith.constant 101 : index
    %200 = arith.subi %c101_43, %197#0 : index
    %201 = fir.load %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %c0_44 = arith.constant 0 : index
    %202:3 = fir.box_dims %201, %c0_44 : (!fir.box<!fir.heap<!fir.array<?xf64>>>, index) -> (index, index, index)
    %203 = arith.subi %202#1, %c1_40 : index
    %204 = acc.bounds lowerbound(%200 : index) upperbound(%203 : index) extent(%202#1 : index) stride(%199#2 : index) startIdx(%197#0 : index) strideInBytes(true)
    %205 = acc.getdeviceptr varPtr(%22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) bounds(%204) dataClause(acc_delete) structured(false) name("b(101:)") -> !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %206 = hlfir.designate %33#0{"p"}   fortran_attrs<pointer> : (!fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %c0_45 = arith.constant 0 : index
    %207 = fir.load %206 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %c0_46 = arith.constant 0 : index
    %208:3 = fir.box_dims %207, %c0_46 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, index) -> (index, index, index)
    %209 = fir.load %206 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %c0_47 = arith.constant 0 : index
    %210:3 = fir.box_dims %209, %c0_47 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, index) -> (index, index, index)
    %c300_48 = arith.constant 300 : index
    %211 = arith.subi %c300_48, %208#0 : index
    %212 = fir.load %206 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %c0_49 = arith.constant 0 : index
    %213:3 = fir.box_dims %212, %c0_49 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, index) -> (index, index, index)
    %214 = acc.bounds lowerbound(%c0_45 : index) upperbound(%211 : index) extent(%213#1 : index) stride(%210#2 : index) startIdx(%208#0 : index) strideInBytes(true)
    %215 = acc.getdeviceptr varPtr(%206 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) bounds(%214) dataClause(acc_delete) structured(false) name("s%p(:300)") -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    acc.exit_data dataOperands(%195, %205, %215 : !fir.ref<!fir.array<100x8xf64>>, !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) finalize
    acc.copyout accPtr(%195 : !fir.ref<!fir.array<100x8xf64>>) bounds(%193, %194) to varPtr(%17#0 : !fir.ref<!fir.array<100x8xf64>>) structured(false) name("a(:,3:5)")
    acc.delete accPtr(%205 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>) bounds(%204) structured(false) name("b(101:)")
    acc.delete accPtr(%215 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) bounds(%214) structured(false) name("s%p(:300)")
    %216 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1_50 = arith.constant 1 : index
    %217:2 = hlfir.declare %216 typeparams %c1_50 uniq_name("_QQclX61") fortran_attrs<parameter> : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %c0_i32_51 = arith.constant 0 : i32
    %c800_i32_52 = arith.constant 800 : i32
    %c100_i64 = arith.constant 100 : i64
    %c1_i64_53 = arith.constant 1 : i64
    %218 = fir.address_of(@_QQclX6120616674657220372D657869742D64617461) : !fir.ref<!fir.char<1,19>>
    %c19 = arith.constant 19 : index
    %219:2 = hlfir.declare %218 typeparams %c19 uniq_name("_QQclX6120616674657220372D657869742D64617461") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,19>>, index) -> (!fir.ref<!fir.char<1,19>>, !fir.ref<!fir.char<1,19>>)
    %220 = fir.convert %17#0 : (!fir.ref<!fir.array<100x8xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %221 = hlfir.as_expr %217#0 : (!fir.ref<!fir.char<1>>) -> !hlfir.expr<!fir.char<1>>
    %222:3 = hlfir.associate %221 typeparams %c1_50 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>, i1)
    %223 = fir.emboxchar %222#0, %c1_50 : (!fir.ref<!fir.char<1>>, index) -> !fir.boxchar<1>
    %224:3 = hlfir.associate %c0_i32_51 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %225:3 = hlfir.associate %c800_i32_52 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %226:3 = hlfir.associate %c100_i64 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %227:3 = hlfir.associate %c1_i64_53 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %228 = hlfir.as_expr %219#0 : (!fir.ref<!fir.char<1,19>>) -> !hlfir.expr<!fir.char<1,19>>
    %229:3 = hlfir.associate %228 typeparams %c19 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,19>>, index) -> (!fir.ref<!fir.char<1,19>>, !fir.ref<!fir.char<1,19>>, i1)
    %230 = fir.emboxchar %229#0, %c19 : (!fir.ref<!fir.char<1,19>>, index) -> !fir.boxchar<1>
    fir.call @_QMscenario_supportPholds_f64(%220, %223, %224#0, %225#0, %226#0, %227#0, %230) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i64>, !fir.ref<i64>, !fir.boxchar<1>) -> ()
    hlfir.end_associate %222#1, %222#2 : !fir.ref<!fir.char<1>>, i1
    hlfir.end_associate %224#1, %224#2 : !fir.ref<i32>, i1
    hlfir.end_associate %225#1, %225#2 : !fir.ref<i32>, i1
    hlfir.end_associate %226#1, %226#2 : !fir.ref<i64>, i1
    hlfir.end_associate %227#1, %227#2 : !fir.ref<i64>, i1
    hlfir.end_associate %229#1, %229#2 : !fir.ref<!fir.char<1,19>>, i1
    %231 = fir.address_of(@_QQclX62) : !fir.ref<!fir.char<1>>
    %c1_54 = arith.constant 1 : index
    %232:2 = hlfir.declare %231 typeparams %c1_54 uniq_name("_QQclX62") fortran_attrs<parameter> : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %c0_i32_55 = arith.constant 0 : i32
    %c1000_i32_56 = arith.constant 1000 : i32
    %c200_i64_57 = arith.constant 200 : i64
    %c1_i64_58 = arith.constant 1 : i64
    %233 = fir.address_of(@_QQclX6220616674657220372D657869742D64617461) : !fir.ref<!fir.char<1,19>>
    %c19_59 = arith.constant 19 : index
    %234:2 = hlfir.declare %233 typeparams %c19_59 uniq_name("_QQclX6220616674657220372D657869742D64617461") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,19>>, index) -> (!fir.ref<!fir.char<1,19>>, !fir.ref<!fir.char<1,19>>)
    %235 = fir.load %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %236 = fir.box_addr %235 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
    %237 = fir.convert %236 : (!fir.heap<!fir.array<?xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %238 = hlfir.as_expr %232#0 : (!fir.ref<!fir.char<1>>) -> !hlfir.expr<!fir.char<1>>
    %239:3 = hlfir.associate %238 typeparams %c1_54 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>, i1)
    %240 = fir.emboxchar %239#0, %c1_54 : (!fir.ref<!fir.char<1>>, index) -> !fir.boxchar<1>
    %241:3 = hlfir.associate %c0_i32_55 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %242:3 = hlfir.associate %c1000_i32_56 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %243:3 = hlfir.associate %c200_i64_57 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %244:3 = hlfir.associate %c1_i64_58 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %245 = hlfir.as_expr %234#0 : (!fir.ref<!fir.char<1,19>>) -> !hlfir.expr<!fir.char<1,19>>
    %246:3 = hlfir.associate %245 typeparams %c19_59 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,19>>, index) -> (!fir.ref<!fir.char<1,19>>, !fir.ref<!fir.char<1,19>>, i1)
    %247 = fir.emboxchar %246#0, %c19_59 : (!fir.ref<!fir.char<1,19>>, index) -> !fir.boxchar<1>
    fir.call @_QMscenario_supportPholds_f64(%237, %240, %241#0, %242#0, %243#0, %244#0, %247) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i64>, !fir.ref<i64>, !fir.boxchar<1>) -> ()
    hlfir.end_associate %239#1, %239#2 : !fir.ref<!fir.char<1>>, i1
    hlfir.end_associate %241#1, %241#2 : !fir.ref<i32>, i1
    hlfir.end_associate %242#1, %242#2 : !fir.ref<i32>, i1
    hlfir.end_associate %243#1, %243#2 : !fir.ref<i64>, i1
    hlfir.end_associate %244#1, %244#2 : !fir.ref<i64>, i1
    hlfir.end_associate %246#1, %246#2 : !fir.ref<!fir.char<1,19>>, i1
    %248 = hlfir.designate %33#0{"p"}   fortran_attrs<pointer> : (!fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %249 = fir.address_of(@_QQclX732570) : !fir.ref<!fir.char<1,3>>
    %c3 = arith.constant 3 : index
    %250:2 = hlfir.declare %249 typeparams %c3 uniq_name("_QQclX732570") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %c0_i32_60 = arith.constant 0 : i32
    %c500_i32_61 = arith.constant 500 : i32
    %c600_i64 = arith.constant 600 : i64
    %c1_i64_62 = arith.constant 1 : i64
    %251 = fir.address_of(@_QQclX732E7020616674657220372D657869742D64617461) : !fir.ref<!fir.char<1,21>>
    %c21 = arith.constant 21 : index
    %252:2 = hlfir.declare %251 typeparams %c21 uniq_name("_QQclX732E7020616674657220372D657869742D64617461") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,21>>, index) -> (!fir.ref<!fir.char<1,21>>, !fir.ref<!fir.char<1,21>>)
    %253 = fir.load %248 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %254:3 = hlfir.copy_in %253 to %2 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) -> (!fir.box<!fir.ptr<!fir.array<?xf64>>>, i1, i1)
    %255 = fir.box_addr %254#0 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>) -> !fir.ptr<!fir.array<?xf64>>
    %256 = fir.convert %255 : (!fir.ptr<!fir.array<?xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %257 = hlfir.as_expr %250#0 : (!fir.ref<!fir.char<1,3>>) -> !hlfir.expr<!fir.char<1,3>>
    %258:3 = hlfir.associate %257 typeparams %c3 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>, i1)
    %259 = fir.emboxchar %258#0, %c3 : (!fir.ref<!fir.char<1,3>>, index) -> !fir.boxchar<1>
    %260:3 = hlfir.associate %c0_i32_60 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %261:3 = hlfir.associate %c500_i32_61 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %262:3 = hlfir.associate %c600_i64 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %263:3 = hlfir.associate %c1_i64_62 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %264 = hlfir.as_expr %252#0 : (!fir.ref<!fir.char<1,21>>) -> !hlfir.expr<!fir.char<1,21>>
    %265:3 = hlfir.associate %264 typeparams %c21 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,21>>, index) -> (!fir.ref<!fir.char<1,21>>, !fir.ref<!fir.char<1,21>>, i1)
    %266 = fir.emboxchar %265#0, %c21 : (!fir.ref<!fir.char<1,21>>, index) -> !fir.boxchar<1>
    fir.call @_QMscenario_supportPholds_f64(%256, %259, %260#0, %261#0, %262#0, %263#0, %266) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i64>, !fir.ref<i64>, !fir.boxchar<1>) -> ()
    hlfir.copy_out %2, %254#1, %254#2 : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>, i1, i1) -> ()
    hlfir.end_associate %258#1, %258#2 : !fir.ref<!fir.char<1,3>>, i1
    hlfir.end_associate %260#1, %260#2 : !fir.ref<i32>, i1
    hlfir.end_associate %261#1, %261#2 : !fir.ref<i32>, i1
    hlfir.end_associate %262#1, %262#2 : !fir.ref<i64>, i1
    hlfir.end_associate %263#1, %263#2 : !fir.ref<i64>, i1
    hlfir.end_associate %265#1, %265#2 : !fir.ref<!fir.char<1,21>>, i1
    %267 = fir.address_of(@_QQclX382D657869742D64617461) : !fir.ref<!fir.char<1,11>>
    %c11_63 = arith.constant 11 : index
    %268:2 = hlfir.declare %267 typeparams %c11_63 uniq_name("_QQclX382D657869742D64617461") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,11>>, index) -> (!fir.ref<!fir.char<1,11>>, !fir.ref<!fir.char<1,11>>)
    %269 = hlfir.as_expr %268#0 : (!fir.ref<!fir.char<1,11>>) -> !hlfir.expr<!fir.char<1,11>>
    %270:3 = hlfir.associate %269 typeparams %c11_63 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,11>>, index) -> (!fir.ref<!fir.char<1,11>>, !fir.ref<!fir.char<1,11>>, i1)
    %271 = fir.emboxchar %270#0, %c11_63 : (!fir.ref<!fir.char<1,11>>, index) -> !fir.boxchar<1>
    fir.call @_QPaccord_step(%271) fastmath<contract> : (!fir.boxchar<1>) -> ()
    hlfir.end_associate %270#1, %270#2 : !fir.ref<!fir.char<1,11>>, i1
    %272 = acc.getdeviceptr varPtr(%33#0 : !fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>) dataClause(acc_delete) structured(false) name("s") -> !fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>
    acc.exit_data dataOperands(%272 : !fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>)
    acc.delete accPtr(%272 : !fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>) structured(false) name("s")
    %273 = hlfir.designate %33#0{"p"}   fortran_attrs<pointer> : (!fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %274 = fir.address_of(@_QQclX732570) : !fir.ref<!fir.char<1,3>>
    %c3_64 = arith.constant 3 : index
    %275:2 = hlfir.declare %274 typeparams %c3_64 uniq_name("_QQclX732570") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %c0_i32_65 = arith.constant 0 : i32
    %c500_i32_66 = arith.constant 500 : i32
    %c600_i64_67 = arith.constant 600 : i64
    %c1_i64_68 = arith.constant 1 : i64
    %276 = fir.address_of(@_QQclX732E7020616674657220382D657869742D64617461) : !fir.ref<!fir.char<1,21>>
    %c21_69 = arith.constant 21 : index
    %277:2 = hlfir.declare %276 typeparams %c21_69 uniq_name("_QQclX732E7020616674657220382D657869742D64617461") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,21>>, index) -> (!fir.ref<!fir.char<1,21>>, !fir.ref<!fir.char<1,21>>)
    %278 = fir.load %273 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %279:3 = hlfir.copy_in %278 to %1 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) -> (!fir.box<!fir.ptr<!fir.array<?xf64>>>, i1, i1)
    %280 = fir.box_addr %279#0 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>) -> !fir.ptr<!fir.array<?xf64>>
    %281 = fir.convert %280 : (!fir.ptr<!fir.array<?xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %282 = hlfir.as_expr %275#0 : (!fir.ref<!fir.char<1,3>>) -> !hlfir.expr<!fir.char<1,3>>
    %283:3 = hlfir.associate %282 typeparams %c3_64 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>, i1)
    %284 = fir.emboxchar %283#0, %c3_64 : (!fir.ref<!fir.char<1,3>>, index) -> !fir.boxchar<1>
    %285:3 = hlfir.associate %c0_i32_65 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %286:3 = hlfir.associate %c500_i32_66 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %287:3 = hlfir.associate %c600_i64_67 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %288:3 = hlfir.associate %c1_i64_68 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %289 = hlfir.as_expr %277#0 : (!fir.ref<!fir.char<1,21>>) -> !hlfir.expr<!fir.char<1,21>>
    %290:3 = hlfir.associate %289 typeparams %c21_69 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,21>>, index) -> (!fir.ref<!fir.char<1,21>>, !fir.ref<!fir.char<1,21>>, i1)
    %291 = fir.emboxchar %290#0, %c21_69 : (!fir.ref<!fir.char<1,21>>, index) -> !fir.boxchar<1>
    fir.call @_QMscenario_supportPholds_f64(%281, %284, %285#0, %286#0, %287#0, %288#0, %291) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i64>, !fir.ref<i64>, !fir.boxchar<1>) -> ()
    hlfir.copy_out %1, %279#1, %279#2 : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>, i1, i1) -> ()
    hlfir.end_associate %283#1, %283#2 : !fir.ref<!fir.char<1,3>>, i1
    hlfir.end_associate %285#1, %285#2 : !fir.ref<i32>, i1
    hlfir.end_associate %286#1, %286#2 : !fir.ref<i32>, i1
    hlfir.end_associate %287#1, %287#2 : !fir.ref<i64>, i1
    hlfir.end_associate %288#1, %288#2 : !fir.ref<i64>, i1
    hlfir.end_associate %290#1, %290#2 : !fir.ref<!fir.char<1,21>>, i1
    %292 = fir.address_of(@_QQclX61) : !fir.ref<!fir.char<1>>
    %c1_70 = arith.constant 1 : index
    %293:2 = hlfir.declare %292 typeparams %c1_70 uniq_name("_QQclX61") fortran_attrs<parameter> : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %c0_i32_71 = arith.constant 0 : i32
    %c800_i32_72 = arith.constant 800 : i32
    %c100_i64_73 = arith.constant 100 : i64
    %c1_i64_74 = arith.constant 1 : i64
    %294 = fir.address_of(@_QQclX612061742074686520656E64) : !fir.ref<!fir.char<1,12>>
    %c12_75 = arith.constant 12 : index
    %295:2 = hlfir.declare %294 typeparams %c12_75 uniq_name("_QQclX612061742074686520656E64") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>)
    %296 = fir.convert %17#0 : (!fir.ref<!fir.array<100x8xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %297 = hlfir.as_expr %293#0 : (!fir.ref<!fir.char<1>>) -> !hlfir.expr<!fir.char<1>>
    %298:3 = hlfir.associate %297 typeparams %c1_70 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>, i1)
    %299 = fir.emboxchar %298#0, %c1_70 : (!fir.ref<!fir.char<1>>, index) -> !fir.boxchar<1>
    %300:3 = hlfir.associate %c0_i32_71 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %301:3 = hlfir.associate %c800_i32_72 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %302:3 = hlfir.associate %c100_i64_73 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %303:3 = hlfir.associate %c1_i64_74 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %304 = hlfir.as_expr %295#0 : (!fir.ref<!fir.char<1,12>>) -> !hlfir.expr<!fir.char<1,12>>
    %305:3 = hlfir.associate %304 typeparams %c12_75 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>, i1)
    %306 = fir.emboxchar %305#0, %c12_75 : (!fir.ref<!fir.char<1,12>>, index) -> !fir.boxchar<1>
    fir.call @_QMscenario_supportPholds_f64(%296, %299, %300#0, %301#0, %302#0, %303#0, %306) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i64>, !fir.ref<i64>, !fir.boxchar<1>) -> ()
    hlfir.end_associate %298#1, %298#2 : !fir.ref<!fir.char<1>>, i1
    hlfir.end_associate %300#1, %300#2 : !fir.ref<i32>, i1
    hlfir.end_associate %301#1, %301#2 : !fir.ref<i32>, i1
    hlfir.end_associate %302#1, %302#2 : !fir.ref<i64>, i1
    hlfir.end_associate %303#1, %303#2 : !fir.ref<i64>, i1
    hlfir.end_associate %305#1, %305#2 : !fir.ref<!fir.char<1,12>>, i1
    %307 = fir.address_of(@_QQclX62) : !fir.ref<!fir.char<1>>
    %c1_76 = arith.constant 1 : index
    %308:2 = hlfir.declare %307 typeparams %c1_76 uniq_name("_QQclX62") fortran_attrs<parameter> : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %c0_i32_77 = arith.constant 0 : i32
    %c1000_i32_78 = arith.constant 1000 : i32
    %c200_i64_79 = arith.constant 200 : i64
    %c1_i64_80 = arith.constant 1 : i64
    %309 = fir.address_of(@_QQclX622061742074686520656E64) : !fir.ref<!fir.char<1,12>>
    %c12_81 = arith.constant 12 : index
    %310:2 = hlfir.declare %309 typeparams %c12_81 uniq_name("_QQclX622061742074686520656E64") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>)
    %311 = fir.load %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %312 = fir.box_addr %311 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
    %313 = fir.convert %312 : (!fir.heap<!fir.array<?xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %314 = hlfir.as_expr %308#0 : (!fir.ref<!fir.char<1>>) -> !hlfir.expr<!fir.char<1>>
    %315:3 = hlfir.associate %314 typeparams %c1_76 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>, i1)
    %316 = fir.emboxchar %315#0, %c1_76 : (!fir.ref<!fir.char<1>>, index) -> !fir.boxchar<1>
    %317:3 = hlfir.associate %c0_i32_77 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %318:3 = hlfir.associate %c1000_i32_78 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %319:3 = hlfir.associate %c200_i64_79 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %320:3 = hlfir.associate %c1_i64_80 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %321 = hlfir.as_expr %310#0 : (!fir.ref<!fir.char<1,12>>) -> !hlfir.expr<!fir.char<1,12>>
    %322:3 = hlfir.associate %321 typeparams %c12_81 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>, i1)
    %323 = fir.emboxchar %322#0, %c12_81 : (!fir.ref<!fir.char<1,12>>, index) -> !fir.boxchar<1>
    fir.call @_QMscenario_supportPholds_f64(%313, %316, %317#0, %318#0, %319#0, %320#0, %323) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i64>, !fir.ref<i64>, !fir.boxchar<1>) -> ()
    hlfir.end_associate %315#1, %315#2 : !fir.ref<!fir.char<1>>, i1
    hlfir.end_associate %317#1, %317#2 : !fir.ref<i32>, i1
    hlfir.end_associate %318#1, %318#2 : !fir.ref<i32>, i1
    hlfir.end_associate %319#1, %319#2 : !fir.ref<i64>, i1
    hlfir.end_associate %320#1, %320#2 : !fir.ref<i64>, i1
    hlfir.end_associate %322#1, %322#2 : !fir.ref<!fir.char<1,12>>, i1
    %324 = fir.address_of(@_QQclX63) : !fir.ref<!fir.char<1>>
    %c1_82 = arith.constant 1 : index
    %325:2 = hlfir.declare %324 typeparams %c1_82 uniq_name("_QQclX63") fortran_attrs<parameter> : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %c0_i32_83 = arith.constant 0 : i32
    %c1000_i32_84 = arith.constant 1000 : i32
    %c3_i64_85 = arith.constant 3 : i64
    %c0_i64_86 = arith.constant 0 : i64
    %326 = fir.address_of(@_QQclX632061742074686520656E64) : !fir.ref<!fir.char<1,12>>
    %c12_87 = arith.constant 12 : index
    %327:2 = hlfir.declare %326 typeparams %c12_87 uniq_name("_QQclX632061742074686520656E64") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>)
    %328 = fir.convert %25#0 : (!fir.ref<!fir.array<1000xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %329 = hlfir.as_expr %325#0 : (!fir.ref<!fir.char<1>>) -> !hlfir.expr<!fir.char<1>>
    %330:3 = hlfir.associate %329 typeparams %c1_82 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>, i1)
    %331 = fir.emboxchar %330#0, %c1_82 : (!fir.ref<!fir.char<1>>, index) -> !fir.boxchar<1>
    %332:3 = hlfir.associate %c0_i32_83 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %333:3 = hlfir.associate %c1000_i32_84 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %334:3 = hlfir.associate %c3_i64_85 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %335:3 = hlfir.associate %c0_i64_86 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %336 = hlfir.as_expr %327#0 : (!fir.ref<!fir.char<1,12>>) -> !hlfir.expr<!fir.char<1,12>>
    %337:3 = hlfir.associate %336 typeparams %c12_87 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>, i1)
    %338 = fir.emboxchar %337#0, %c12_87 : (!fir.ref<!fir.char<1,12>>, index) -> !fir.boxchar<1>
    fir.call @_QMscenario_supportPholds_f64(%328, %331, %332#0, %333#0, %334#0, %335#0, %338) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i64>, !fir.ref<i64>, !fir.boxchar<1>) -> ()
    hlfir.end_associate %330#1, %330#2 : !fir.ref<!fir.char<1>>, i1
    hlfir.end_associate %332#1, %332#2 : !fir.ref<i32>, i1
    hlfir.end_associate %333#1, %333#2 : !fir.ref<i32>, i1
    hlfir.end_associate %334#1, %334#2 : !fir.ref<i64>, i1
    hlfir.end_associate %335#1, %335#2 : !fir.ref<i64>, i1
    hlfir.end_associate %337#1, %337#2 : !fir.ref<!fir.char<1,12>>, i1
    %339 = fir.address_of(@_QQclX67) : !fir.ref<!fir.char<1>>
    %c1_88 = arith.constant 1 : index
    %340:2 = hlfir.declare %339 typeparams %c1_88 uniq_name("_QQclX67") fortran_attrs<parameter> : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %c0_i32_89 = arith.constant 0 : i32
    %c1000_i32_90 = arith.constant 1000 : i32
    %c400_i64 = arith.constant 400 : i64
    %c1_i64_91 = arith.constant 1 : i64
    %341 = fir.address_of(@_QQclX672061742074686520656E64) : !fir.ref<!fir.char<1,12>>
    %c12_92 = arith.constant 12 : index
    %342:2 = hlfir.declare %341 typeparams %c12_92 uniq_name("_QQclX672061742074686520656E64") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>)
    %343 = fir.convert %9#0 : (!fir.ref<!fir.array<1000xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %344 = hlfir.as_expr %340#0 : (!fir.ref<!fir.char<1>>) -> !hlfir.expr<!fir.char<1>>
    %345:3 = hlfir.associate %344 typeparams %c1_88 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>, i1)
    %346 = fir.emboxchar %345#0, %c1_88 : (!fir.ref<!fir.char<1>>, index) -> !fir.boxchar<1>
    %347:3 = hlfir.associate %c0_i32_89 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %348:3 = hlfir.associate %c1000_i32_90 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %349:3 = hlfir.associate %c400_i64 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %350:3 = hlfir.associate %c1_i64_91 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %351 = hlfir.as_expr %342#0 : (!fir.ref<!fir.char<1,12>>) -> !hlfir.expr<!fir.char<1,12>>
    %352:3 = hlfir.associate %351 typeparams %c12_92 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>, i1)
    %353 = fir.emboxchar %352#0, %c12_92 : (!fir.ref<!fir.char<1,12>>, index) -> !fir.boxchar<1>
    fir.call @_QMscenario_supportPholds_f64(%343, %346, %347#0, %348#0, %349#0, %350#0, %353) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i64>, !fir.ref<i64>, !fir.boxchar<1>) -> ()
    hlfir.end_associate %345#1, %345#2 : !fir.ref<!fir.char<1>>, i1
    hlfir.end_associate %347#1, %347#2 : !fir.ref<i32>, i1
    hlfir.end_associate %348#1, %348#2 : !fir.ref<i32>, i1
    hlfir.end_associate %349#1, %349#2 : !fir.ref<i64>, i1
    hlfir.end_associate %350#1, %350#2 : !fir.ref<i64>, i1
    hlfir.end_associate %352#1, %352#2 : !fir.ref<!fir.char<1,12>>, i1
    %c1_93 = arith.constant 1 : index
    %c1_94 = arith.constant 1 : index
    %354 = fir.allocmem !fir.array<1xf64> <{bindc_name = ".tmp.arrayctor", uniq_name = ""}>
    %355 = fir.shape %c1_93 : (index) -> !fir.shape<1>
    %356:2 = hlfir.declare %354(%355) uniq_name(".tmp.arrayctor") : (!fir.heap<!fir.array<1xf64>>, !fir.shape<1>) -> (!fir.heap<!fir.array<1xf64>>, !fir.heap<!fir.array<1xf64>>)
    %357 = fir.load %35#0 : !fir.ref<f64>
    %358 = hlfir.designate %356#0 (%c1_94)  : (!fir.heap<!fir.array<1xf64>>, index) -> !fir.ref<f64>
    hlfir.assign %357 to %358 : f64, !fir.ref<f64>
    %true = arith.constant true
    %359 = hlfir.as_expr %356#0 move %true : (!fir.heap<!fir.array<1xf64>>, i1) -> !hlfir.expr<1xf64>
    %360 = fir.address_of(@_QQclX78) : !fir.ref<!fir.char<1>>
    %c1_95 = arith.constant 1 : index
    %361:2 = hlfir.declare %360 typeparams %c1_95 uniq_name("_QQclX78") fortran_attrs<parameter> : (!fir.ref<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>)
    %c0_i32_96 = arith.constant 0 : i32
    %c1_i32_97 = arith.constant 1 : i32
    %c2_i64_98 = arith.constant 2 : i64
    %c0_i64_99 = arith.constant 0 : i64
    %362 = fir.address_of(@_QQclX782061742074686520656E64) : !fir.ref<!fir.char<1,12>>
    %c12_100 = arith.constant 12 : index
    %363:2 = hlfir.declare %362 typeparams %c12_100 uniq_name("_QQclX782061742074686520656E64") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>)
    %364:3 = hlfir.associate %359(%355) {adapt.valuebyref} : (!hlfir.expr<1xf64>, !fir.shape<1>) -> (!fir.ref<!fir.array<1xf64>>, !fir.ref<!fir.array<1xf64>>, i1)
    %365 = fir.convert %364#0 : (!fir.ref<!fir.array<1xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %366 = hlfir.as_expr %361#0 : (!fir.ref<!fir.char<1>>) -> !hlfir.expr<!fir.char<1>>
    %367:3 = hlfir.associate %366 typeparams %c1_95 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1>>, index) -> (!fir.ref<!fir.char<1>>, !fir.ref<!fir.char<1>>, i1)
    %368 = fir.emboxchar %367#0, %c1_95 : (!fir.ref<!fir.char<1>>, index) -> !fir.boxchar<1>
    %369:3 = hlfir.associate %c0_i32_96 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %370:3 = hlfir.associate %c1_i32_97 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %371:3 = hlfir.associate %c2_i64_98 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %372:3 = hlfir.associate %c0_i64_99 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %373 = hlfir.as_expr %363#0 : (!fir.ref<!fir.char<1,12>>) -> !hlfir.expr<!fir.char<1,12>>
    %374:3 = hlfir.associate %373 typeparams %c12_100 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,12>>, index) -> (!fir.ref<!fir.char<1,12>>, !fir.ref<!fir.char<1,12>>, i1)
    %375 = fir.emboxchar %374#0, %c12_100 : (!fir.ref<!fir.char<1,12>>, index) -> !fir.boxchar<1>
    fir.call @_QMscenario_supportPholds_f64(%365, %368, %369#0, %370#0, %371#0, %372#0, %375) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i64>, !fir.ref<i64>, !fir.boxchar<1>) -> ()
    hlfir.end_associate %364#1, %364#2 : !fir.ref<!fir.array<1xf64>>, i1
    hlfir.end_associate %367#1, %367#2 : !fir.ref<!fir.char<1>>, i1
    hlfir.end_associate %369#1, %369#2 : !fir.ref<i32>, i1
    hlfir.end_associate %370#1, %370#2 : !fir.ref<i32>, i1
    hlfir.end_associate %371#1, %371#2 : !fir.ref<i64>, i1
    hlfir.end_associate %372#1, %372#2 : !fir.ref<i64>, i1
    hlfir.end_associate %374#1, %374#2 : !fir.ref<!fir.char<1,12>>, i1
    hlfir.destroy %359 : !hlfir.expr<1xf64>
    %376 = hlfir.designate %33#0{"p"}   fortran_attrs<pointer> : (!fir.ref<!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>>) -> !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %377 = fir.address_of(@_QQclX732570) : !fir.ref<!fir.char<1,3>>
    %c3_101 = arith.constant 3 : index
    %378:2 = hlfir.declare %377 typeparams %c3_101 uniq_name("_QQclX732570") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>)
    %c0_i32_102 = arith.constant 0 : i32
    %c500_i32_103 = arith.constant 500 : i32
    %c600_i64_104 = arith.constant 600 : i64
    %c1_i64_105 = arith.constant 1 : i64
    %379 = fir.address_of(@_QQclX732E702061742074686520656E64) : !fir.ref<!fir.char<1,14>>
    %c14_106 = arith.constant 14 : index
    %380:2 = hlfir.declare %379 typeparams %c14_106 uniq_name("_QQclX732E702061742074686520656E64") fortran_attrs<parameter> : (!fir.ref<!fir.char<1,14>>, index) -> (!fir.ref<!fir.char<1,14>>, !fir.ref<!fir.char<1,14>>)
    %381 = fir.load %376 : !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>
    %382:3 = hlfir.copy_in %381 to %0 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>, !fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>) -> (!fir.box<!fir.ptr<!fir.array<?xf64>>>, i1, i1)
    %383 = fir.box_addr %382#0 : (!fir.box<!fir.ptr<!fir.array<?xf64>>>) -> !fir.ptr<!fir.array<?xf64>>
    %384 = fir.convert %383 : (!fir.ptr<!fir.array<?xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %385 = hlfir.as_expr %378#0 : (!fir.ref<!fir.char<1,3>>) -> !hlfir.expr<!fir.char<1,3>>
    %386:3 = hlfir.associate %385 typeparams %c3_101 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,3>>, index) -> (!fir.ref<!fir.char<1,3>>, !fir.ref<!fir.char<1,3>>, i1)
    %387 = fir.emboxchar %386#0, %c3_101 : (!fir.ref<!fir.char<1,3>>, index) -> !fir.boxchar<1>
    %388:3 = hlfir.associate %c0_i32_102 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %389:3 = hlfir.associate %c500_i32_103 {adapt.valuebyref} : (i32) -> (!fir.ref<i32>, !fir.ref<i32>, i1)
    %390:3 = hlfir.associate %c600_i64_104 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %391:3 = hlfir.associate %c1_i64_105 {adapt.valuebyref} : (i64) -> (!fir.ref<i64>, !fir.ref<i64>, i1)
    %392 = hlfir.as_expr %380#0 : (!fir.ref<!fir.char<1,14>>) -> !hlfir.expr<!fir.char<1,14>>
    %393:3 = hlfir.associate %392 typeparams %c14_106 {adapt.valuebyref} : (!hlfir.expr<!fir.char<1,14>>, index) -> (!fir.ref<!fir.char<1,14>>, !fir.ref<!fir.char<1,14>>, i1)
    %394 = fir.emboxchar %393#0, %c14_106 : (!fir.ref<!fir.char<1,14>>, index) -> !fir.boxchar<1>
    fir.call @_QMscenario_supportPholds_f64(%384, %387, %388#0, %389#0, %390#0, %391#0, %394) fastmath<contract> : (!fir.ref<!fir.array<?xf64>>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i64>, !fir.ref<i64>, !fir.boxchar<1>) -> ()
    hlfir.copy_out %0, %382#1, %382#2 : (!fir.ref<!fir.box<!fir.ptr<!fir.array<?xf64>>>>, i1, i1) -> ()
    hlfir.end_associate %386#1, %386#2 : !fir.ref<!fir.char<1,3>>, i1
    hlfir.end_associate %388#1, %388#2 : !fir.ref<i32>, i1
    hlfir.end_associate %389#1, %389#2 : !fir.ref<i32>, i1
    hlfir.end_associate %390#1, %390#2 : !fir.ref<i64>, i1
    hlfir.end_associate %391#1, %391#2 : !fir.ref<i64>, i1
    hlfir.end_associate %393#1, %393#2 : !fir.ref<!fir.char<1,14>>, i1
    %395 = fir.load %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    %396 = fir.box_addr %395 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
    %397 = fir.convert %396 : (!fir.heap<!fir.array<?xf64>>) -> i64
    %c0_i64_107 = arith.constant 0 : i64
    %398 = arith.cmpi ne, %397, %c0_i64_107 : i64
    fir.if %398 {
      %399 = fir.load %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
      %400 = fir.box_addr %399 : (!fir.box<!fir.heap<!fir.array<?xf64>>>) -> !fir.heap<!fir.array<?xf64>>
      fir.freemem %400 : !fir.heap<!fir.array<?xf64>>
      %401 = fir.zero_bits !fir.heap<!fir.array<?xf64>>
      %c0_108 = arith.constant 0 : index
      %402 = fir.shape %c0_108 : (index) -> !fir.shape<1>
      %403 = fir.embox %401(%402) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.heap<!fir.array<?xf64>>>
      fir.store %403 to %22#0 : !fir.ref<!fir.box<!fir.heap<!fir.array<?xf64>>>>
    }
    return
  }
  func.func @_QQmain() attributes {fir.bindc_name = "MAIN"} {
    %0 = fir.dummy_scope : !fir.dscope
    fir.call @_QMscenario_stepsPscenario() fastmath<contract> : () -> ()
    fir.call @_QPaccord_done() fastmath<contract> : () -> ()
    return
  }
  fir.global @_QMscenario_supportEno : !fir.logical<4> {
    %false = arith.constant false
    %0 = fir.convert %false : (i1) -> !fir.logical<4>
    fir.has_value %0 : !fir.logical<4>
  }
  fir.global @_QMscenario_supportEone : i32 {
    %c1_i32 = arith.constant 1 : i32
    fir.has_value %c1_i32 : i32
  }
  fir.global @_QMscenario_supportEyes : !fir.logical<4> {
    %true = arith.constant true
    %0 = fir.convert %true : (i1) -> !fir.logical<4>
    fir.has_value %0 : !fir.logical<4>
  }
  fir.global @_QMscenario_stepsEg <{alignment = 64 : i64}> {acc.declare = #acc.declare<dataClause = acc_create>} : !fir.array<1000xf64> {
    %0 = fir.zero_bits !fir.array<1000xf64>
    fir.has_value %0 : !fir.array<1000xf64>
  }
  acc.global_ctor @_QMscenario_stepsEg_acc_ctor {
    %0 = fir.address_of(@_QMscenario_stepsEg) {acc.declare = #acc.declare<dataClause = acc_create>} : !fir.ref<!fir.array<1000xf64>>
    %1 = acc.create varPtr(%0 : !fir.ref<!fir.array<1000xf64>>) structured(false) name("g") -> !fir.ref<!fir.array<1000xf64>>
    %2 = acc.declare_enter dataOperands(%1 : !fir.ref<!fir.array<1000xf64>>)
    acc.terminator
  }
  acc.global_dtor @_QMscenario_stepsEg_acc_dtor {
    %0 = fir.address_of(@_QMscenario_stepsEg) {acc.declare = #acc.declare<dataClause = acc_create>} : !fir.ref<!fir.array<1000xf64>>
    %1 = acc.getdeviceptr varPtr(%0 : !fir.ref<!fir.array<1000xf64>>) dataClause(acc_create) structured(false) name("g") -> !fir.ref<!fir.array<1000xf64>>
    acc.declare_exit dataOperands(%1 : !fir.ref<!fir.array<1000xf64>>)
    acc.delete accPtr(%1 : !fir.ref<!fir.array<1000xf64>>) dataClause(acc_create) structured(false) name("g")
    acc.terminator
  }
  fir.global linkonce_odr @_QMiso_fortran_envECcharacter_kinds(dense<[1, 2, 4]> : tensor<3xi32>) <{alignment = 64 : i64}> constant : !fir.array<3xi32>
  func.func private @_QPaccord_wrong_reals(!fir.boxchar<1>, !fir.boxchar<1>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<i32>, !fir.ref<f64>, !fir.ref<f64>)
  fir.global internal @_QMscenario_stepsFscenarioEa <{alignment = 64 : i64}> : !fir.array<100x8xf64> {
    %0 = fir.zero_bits !fir.array<100x8xf64>
    fir.has_value %0 : !fir.array<100x8xf64>
  }
  fir.global internal @_QMscenario_stepsFscenarioEc <{alignment = 64 : i64}> : !fir.array<1000xf64> {
    %0 = fir.zero_bits !fir.array<1000xf64>
    fir.has_value %0 : !fir.array<1000xf64>
  }
  fir.global internal @_QMscenario_stepsFscenarioEs : !fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}> {
    %0 = fir.undefined !fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>
    %1 = fir.zero_bits !fir.ptr<!fir.array<?xf64>>
    %c0 = arith.constant 0 : index
    %2 = fir.shape %c0 : (index) -> !fir.shape<1>
    %3 = fir.embox %1(%2) : (!fir.ptr<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.ptr<!fir.array<?xf64>>>
    %4 = fir.field_index p, !fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>
    %5 = fir.insert_value %0, %3, ["p", !fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>] : (!fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>, !fir.box<!fir.ptr<!fir.array<?xf64>>>) -> !fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>
    fir.has_value %5 : !fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>
  }
  fir.global linkonce @_QQclX7363656E6172696F2E66393000 constant : !fir.char<1,13> {
    %0 = fir.string_lit "scenario.f90\00"(13) : !fir.char<1,13>
    fir.has_value %0 : !fir.char<1,13>
  }
  func.func private @_FortranAPointerSetBounds(!fir.ref<!fir.box<none>>, i32, i64, i64) attributes {fir.runtime}
  func.func private @_FortranAPointerAllocate(!fir.ref<!fir.box<none>>, i1, !fir.box<none>, !fir.ref<i8>, i32, !fir.llvm_ptr<(!fir.llvm_ptr<i8>, !fir.llvm_ptr<i8>, i64) -> !fir.llvm_ptr<i8>>) -> i32 attributes {fir.runtime}
  func.func private @_QPaccord_step(!fir.boxchar<1>)
  fir.global linkonce @_QQclX312D656E7465722D64617461 constant : !fir.char<1,12> {
    %0 = fir.string_lit "1-enter-data"(12) : !fir.char<1,12>
    fir.has_value %0 : !fir.char<1,12>
  }
  fir.global linkonce @_QQclX322D77616974 constant : !fir.char<1,6> {
    %0 = fir.string_lit "2-wait"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce @_QQclX332D64617461 constant : !fir.char<1,6> {
    %0 = fir.string_lit "3-data"(6) : !fir.char<1,6>
    fir.has_value %0 : !fir.char<1,6>
  }
  fir.global linkonce @_QQclX342D706172616C6C656C constant : !fir.char<1,10> {
    %0 = fir.string_lit "4-parallel"(10) : !fir.char<1,10>
    fir.has_value %0 : !fir.char<1,10>
  }
  fir.global linkonce @_QQclX78 constant : !fir.char<1> {
    %0 = fir.string_lit "x"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce @_QQclX7820616674657220342D706172616C6C656C constant : !fir.char<1,18> {
    %0 = fir.string_lit "x after 4-parallel"(18) : !fir.char<1,18>
    fir.has_value %0 : !fir.char<1,18>
  }
  fir.global linkonce @_QQclX332D646174612D656E64 constant : !fir.char<1,10> {
    %0 = fir.string_lit "3-data-end"(10) : !fir.char<1,10>
    fir.has_value %0 : !fir.char<1,10>
  }
  fir.global linkonce @_QQclX63 constant : !fir.char<1> {
    %0 = fir.string_lit "c"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce @_QQclX6320616674657220332D64617461 constant : !fir.char<1,14> {
    %0 = fir.string_lit "c after 3-data"(14) : !fir.char<1,14>
    fir.has_value %0 : !fir.char<1,14>
  }
  fir.global linkonce @_QQclX352D6B65726E656C73 constant : !fir.char<1,9> {
    %0 = fir.string_lit "5-kernels"(9) : !fir.char<1,9>
    fir.has_value %0 : !fir.char<1,9>
  }
  fir.global linkonce @_QQclX6320616674657220352D6B65726E656C73 constant : !fir.char<1,17> {
    %0 = fir.string_lit "c after 5-kernels"(17) : !fir.char<1,17>
    fir.has_value %0 : !fir.char<1,17>
  }
  fir.global linkonce @_QQclX362D757064617465 constant : !fir.char<1,8> {
    %0 = fir.string_lit "6-update"(8) : !fir.char<1,8>
    fir.has_value %0 : !fir.char<1,8>
  }
  fir.global linkonce @_QQclX62 constant : !fir.char<1> {
    %0 = fir.string_lit "b"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce @_QQclX6220616674657220362D757064617465 constant : !fir.char<1,16> {
    %0 = fir.string_lit "b after 6-update"(16) : !fir.char<1,16>
    fir.has_value %0 : !fir.char<1,16>
  }
  fir.global linkonce @_QQclX372D657869742D64617461 constant : !fir.char<1,11> {
    %0 = fir.string_lit "7-exit-data"(11) : !fir.char<1,11>
    fir.has_value %0 : !fir.char<1,11>
  }
  fir.global linkonce @_QQclX61 constant : !fir.char<1> {
    %0 = fir.string_lit "a"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce @_QQclX6120616674657220372D657869742D64617461 constant : !fir.char<1,19> {
    %0 = fir.string_lit "a after 7-exit-data"(19) : !fir.char<1,19>
    fir.has_value %0 : !fir.char<1,19>
  }
  fir.global linkonce @_QQclX6220616674657220372D657869742D64617461 constant : !fir.char<1,19> {
    %0 = fir.string_lit "b after 7-exit-data"(19) : !fir.char<1,19>
    fir.has_value %0 : !fir.char<1,19>
  }
  fir.global linkonce @_QQclX732570 constant : !fir.char<1,3> {
    %0 = fir.string_lit "s%p"(3) : !fir.char<1,3>
    fir.has_value %0 : !fir.char<1,3>
  }
  fir.global linkonce @_QQclX732E7020616674657220372D657869742D64617461 constant : !fir.char<1,21> {
    %0 = fir.string_lit "s.p after 7-exit-data"(21) : !fir.char<1,21>
    fir.has_value %0 : !fir.char<1,21>
  }
  fir.global linkonce @_QQclX382D657869742D64617461 constant : !fir.char<1,11> {
    %0 = fir.string_lit "8-exit-data"(11) : !fir.char<1,11>
    fir.has_value %0 : !fir.char<1,11>
  }
  fir.global linkonce @_QQclX732E7020616674657220382D657869742D64617461 constant : !fir.char<1,21> {
    %0 = fir.string_lit "s.p after 8-exit-data"(21) : !fir.char<1,21>
    fir.has_value %0 : !fir.char<1,21>
  }
  fir.global linkonce @_QQclX612061742074686520656E64 constant : !fir.char<1,12> {
    %0 = fir.string_lit "a at the end"(12) : !fir.char<1,12>
    fir.has_value %0 : !fir.char<1,12>
  }
  fir.global linkonce @_QQclX622061742074686520656E64 constant : !fir.char<1,12> {
    %0 = fir.string_lit "b at the end"(12) : !fir.char<1,12>
    fir.has_value %0 : !fir.char<1,12>
  }
  fir.global linkonce @_QQclX632061742074686520656E64 constant : !fir.char<1,12> {
    %0 = fir.string_lit "c at the end"(12) : !fir.char<1,12>
    fir.has_value %0 : !fir.char<1,12>
  }
  fir.global linkonce @_QQclX67 constant : !fir.char<1> {
    %0 = fir.string_lit "g"(1) : !fir.char<1>
    fir.has_value %0 : !fir.char<1>
  }
  fir.global linkonce @_QQclX672061742074686520656E64 constant : !fir.char<1,12> {
    %0 = fir.string_lit "g at the end"(12) : !fir.char<1,12>
    fir.has_value %0 : !fir.char<1,12>
  }
  fir.global linkonce @_QQclX782061742074686520656E64 constant : !fir.char<1,12> {
    %0 = fir.string_lit "x at the end"(12) : !fir.char<1,12>
    fir.has_value %0 : !fir.char<1,12>
  }
  fir.global linkonce @_QQclX732E702061742074686520656E64 constant : !fir.char<1,14> {
    %0 = fir.string_lit "s.p at the end"(14) : !fir.char<1,14>
    fir.has_value %0 : !fir.char<1,14>
  }
  func.func private @_QPaccord_done()
  fir.type_info @_QM__fortran_type_infoTderivedtype : !fir.type<_QM__fortran_type_infoTderivedtype{binding:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTbinding{proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>}>>>>,name:!fir.box<!fir.ptr<!fir.char<1,?>>>,sizeinbytes:i64,uninstantiated:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,kindparameter:!fir.box<!fir.ptr<!fir.array<?xi64>>>,lenparameterkind:!fir.box<!fir.ptr<!fir.array<?xi8>>>,component:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,genre:i8,category:i8,kind:i8,rank:i8,memoryspace:i8,__padding0:!fir.array<3xi8>,offset:i64,characterlen:!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>,derived:!fir.box<!fir.ptr<!fir.type<_QM__fortran_type_infoTderivedtype>>>,lenvalue:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,bounds:!fir.box<!fir.ptr<!fir.array<?x?x!fir.type<_QM__fortran_type_infoTvalue{genre:i8,__padding0:!fir.array<7xi8>,value:i64}>>>>,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>}>>>>,procptr:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTprocptrcomponent{name:!fir.box<!fir.ptr<!fir.char<1,?>>>,offset:i64,initialization:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,special:!fir.box<!fir.ptr<!fir.array<?x!fir.type<_QM__fortran_type_infoTspecialbinding{which:i8,isargdescriptorset:i8,istypebound:i8,specialcaseflag:i8,__padding0:!fir.array<4xi8>,proc:!fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>}>>>>,specialbitset:i32,hasparent:i8,noinitializationneeded:i8,nodestructionneeded:i8,nofinalizationneeded:i8,nodefinedassignment:i8,__padding0:!fir.array<3xi8>}>
  fir.type_info @_QM__fortran_builtinsT__builtin_c_funptr noinit nodestroy nofinal : !fir.type<_QM__fortran_builtinsT__builtin_c_funptr{__address:i64}>
  fir.type_info @_QM__fortran_builtinsT__builtin_c_ptr noinit nodestroy nofinal : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
  fir.type_info @_QMscenario_stepsTs_type nodestroy nofinal : !fir.type<_QMscenario_stepsTs_type{p:!fir.box<!fir.ptr<!fir.array<?xf64>>>}>
  func.func private @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr)
  func.func private @_FortranAProgramEndStatement()
  func.func @main(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr) -> i32 {
    %0 = fir.zero_bits !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>
    fir.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %0) fastmath<contract> : (i32, !llvm.ptr, !llvm.ptr, !fir.ref<tuple<i32, !fir.ref<!fir.array<0xtuple<!fir.ref<i8>, !fir.ref<i8>>>>>>) -> ()
    fir.call @_QQmain() fastmath<contract> : () -> ()
    %c0_i32 = arith.constant 0 : i32
    fir.call @_FortranAProgramEndStatement() fastmath<contract> : () -> ()
    return %c0_i32 : i32
  }
}

