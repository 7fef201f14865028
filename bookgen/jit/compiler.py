"""The only code that reaches inside Numba, for two savings that its public interface does not offer.

Numba optimises each function and emits its machine code with all of its callees linked in, so a deep
call chain is compiled many times over. Here a routine stops at LLVM IR, and only kernels go further.
And before Numba loads cached code it imports its whole compiler, which takes longer than a small book.
"""

import gc
import pickle
import sys
from collections.abc import Callable
from typing import Any, TypeAlias

import llvmlite
import numba
from llvmlite import binding as llvm
from numba.core import cgutils, codegen, compiler, compiler_lock, registry, serialize, types
from numba.extending import intrinsic

Types: TypeAlias = tuple[Any, ...]
Loaded: TypeAlias = Any
"""Numba's `CompileResult`. Its code stays in memory for as long as it does."""

_OPTIONS: dict[str, Any] = {
    "error_model": "numpy",
    "_nrt": False,
    "no_cfunc_wrapper": True,
    "no_rewrites": True,
}
_TARGET: Any = registry.cpu_target


class _Library(codegen.JITCodeLibrary):
    def __init__(self, context: Any, name: str) -> None:
        codegen.JITCodeLibrary.__init__(self, context.codegen(), name)

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout


class _RoutineLibrary(_Library):
    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _KernelLibrary(_Library):
    def _optimize_final_module(self) -> None:
        # As private functions, routines lose their unused arguments and their error checks.
        for function in self._final_module.functions:
            if function.linkage == llvm.Linkage.linkonce_odr:
                function.linkage = llvm.Linkage.internal
        # Our loops are short and branchy: unrolling and vectorising them is slow, and gains little.
        tuning = llvm.create_pipeline_tuning_options(speed_level=2)
        tuning.loop_unrolling = tuning.loop_vectorization = tuning.loop_interleaving = False
        builder = llvm.create_pass_builder(self._codegen._tm, tuning)
        builder.getModulePassManager().run(self._final_module, builder)


class _RoutineCompiler(compiler.Compiler):
    def compile_extra(self, function: Any) -> Any:
        def refuse(*args: object) -> None:
            raise TypeError(f"only compiled code can call {function.__name__}")

        state: Any = self.state
        state.flags.no_compile = True
        state.library = _RoutineLibrary(state.targetctx, function.__qualname__)
        lowered = compiler.Compiler.compile_extra(self, function)
        state.targetctx.insert_user_function(refuse, lowered.fndesc, [lowered.library])
        return lowered._replace(entry_point=refuse)


class _KernelCompiler(compiler.Compiler):
    def compile_extra(self, function: Any) -> Any:
        state: Any = self.state
        state.library = _KernelLibrary(state.targetctx, function.__qualname__)
        state.library.enable_object_caching()
        return compiler.Compiler.compile_extra(self, function)


class _Routine(registry.CPUDispatcher):
    def get_call_template(self, args: Any, keywords: Any) -> Any:
        # Otherwise each constant argument and each width of integer would get a copy of its own.
        return super().get_call_template(tuple(map(_widened, args)), keywords)

    def add_overload(self, lowered: Any) -> None:
        self.overloads[tuple(lowered.signature.args)] = lowered


def _widened(kind: Any) -> Any:
    plain = types.unliteral(kind)
    return types.int64 if plain in types.integer_domain and plain != types.uint64 else plain


def lower_on_demand(function: Callable[..., Any], inline: bool) -> Any:
    options = {"nopython": True, "no_cpython_wrapper": True, "forceinline": inline, **_OPTIONS}
    return _Routine(function, targetoptions=options, pipeline_class=_RoutineCompiler)


def types_of(args: tuple[object, ...]) -> Types:
    return tuple(map(numba.typeof, args))


def describe_target() -> str:
    """All that machine code depends on besides its source: the versions, and the processor."""
    processor = _TARGET.target_context.codegen().magic_tuple()
    return f"{sys.version} {numba.__version__} {llvmlite.__version__} {processor}"


def compile_kernel(function: Callable[..., Any], arguments: Types, by_address: bool) -> bytes:
    options = {"nogil": True, "no_cpython_wrapper": by_address, **_OPTIONS}
    dispatcher: Any = numba.njit(pipeline_class=_KernelCompiler, **options)(function)
    # The compiler makes millions of objects, and collecting as it goes takes a tenth of its time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        dispatcher.compile(types.int64(*arguments) if by_address else arguments)
    finally:
        if collecting:
            gc.enable()
    return bytes(serialize.dumps(dispatcher.overloads[arguments]._reduce()))


def load(code: bytes) -> Loaded:
    with compiler_lock.global_compiler_lock:
        return compiler.CompileResult._rebuild(_TARGET.target_context, *pickle.loads(code))


def wrap_for_python(function: Callable[..., Any], loaded: Loaded) -> Any:
    """A callable that checks the types of its arguments, and refuses any others."""
    dispatcher: Any = numba.njit(**_OPTIONS)(function)
    dispatcher.add_overload(loaded)
    dispatcher.disable_compile()
    return dispatcher


def address_in(loaded: Loaded) -> int:
    return int(loaded.library.get_pointer_to_function(loaded.fndesc.llvm_func_name))


@intrinsic
def call_at(typing: Any, address: Any, *given: Any) -> Any:
    wanted = [_widened(kind) for kind in given]

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        values = cgutils.unpack_tuple(builder, args[1], len(given))
        values = [context.cast(builder, *each) for each in zip(values, given, wanted, strict=True)]
        pointer = context.call_conv.get_function_type(types.int64, wanted).as_pointer()
        callee = builder.inttoptr(args[0], pointer)
        return context.call_conv.call_function(builder, callee, types.int64, wanted, values)[1]

    return types.int64(types.int64, types.StarArgTuple.from_types(given)), emit
