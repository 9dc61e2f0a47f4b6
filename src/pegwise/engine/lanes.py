"""Vectors of 64 unsigned numbers, for kernels.

Numba's own vectoriser leaves running sums in memory and widens bytes, which costs the marking loop most of
its speed. These are LLVM's portable vectors: it fits them to whatever registers the processor has.

`+`, `-`, `*`, `|`, `==` and `>` work lane by lane, and wrap around. The right side may be a plain number.
A comparison gives 1 or 0 in each lane.
"""

# LLVM's and Numba's code generators have no types.
# mypy: disable-error-code="import-untyped, no-untyped-call"

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

from pegwise.engine.kernels import inlined

WIDTH = 64
Lanes: TypeAlias = Any  # exists only in compiled code
Rows: TypeAlias = NDArray[Any]  # any number of rows, WIDTH wide

_Emit: TypeAlias = Callable[[Any, Any, Any], Any]


class _LanesType(types.Type):
    def __init__(self, bits: int) -> None:
        self.bits = bits
        super().__init__(f"lanes{bits}")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: _LanesType) -> None:
        super().__init__(manager, lanes, _vector(lanes.bits))


def _instruction(definition: Callable[..., Any]) -> Callable[..., Any]:
    """Callers leave out the definition's first parameter, which is Numba's."""
    return intrinsic(definition)


def _vector(bits: int) -> Any:
    return ir.VectorType(ir.IntType(bits), WIDTH)


def _llvm(builder: Any, name: str, result: Any, *vectors: Any) -> Any:
    full_name = f"llvm.{name}.v{WIDTH}i{vectors[0].type.element.width}"
    shape = ir.FunctionType(result, [vector.type for vector in vectors])
    return builder.call(cgutils.get_or_insert_function(builder.module, shape, full_name), vectors)


def _spread(context: Any, builder: Any, number: Any, kind: Any, bits: int) -> Any:
    number = context.cast(builder, number, kind, types.Integer.from_bitwidth(bits, signed=False))
    first = builder.insert_element(_vector(bits)(None), number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _vector(32)(None))


def _row_pointer(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    kind = signature.args[0]
    array = context.make_array(kind)(context, builder, args[0])
    row = context.cast(builder, args[1], signature.args[1], types.intp)
    if context.enable_boundscheck:
        last = [row, row.type(WIDTH - 1)]
        cgutils.get_item_pointer(context, builder, kind, array, last, boundscheck=True)
    first = builder.gep(array.data, [builder.mul(row, row.type(WIDTH))])
    return builder.bitcast(first, _vector(kind.dtype.bitwidth).as_pointer())


@_instruction
def load(_: Any, rows: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_row_pointer(context, builder, signature, args), align=1)

    return _LanesType(rows.dtype.bitwidth)(rows, row), emit


@_instruction
def store(_: Any, rows: Any, row: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _row_pointer(context, builder, signature, args), align=1)

    return types.void(rows, row, lanes), emit


@_instruction
def spread(_: Any, number: Any) -> Any:
    """The same byte in every lane."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _spread(context, builder, args[0], signature.args[0], 8)

    return _LanesType(8)(number), emit


@_instruction
def widened(_: Any, lanes: Any) -> Any:
    """The same numbers, in 32 bits."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.zext(args[0], _vector(32)) if lanes.bits < 32 else args[0]

    return _LanesType(32)(lanes), emit


@_instruction
def any_lane(_: Any, lanes: Any) -> Any:
    """Whether any lane is not 0."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        flags = builder.icmp_unsigned("!=", args[0], args[0].type(None))
        return cgutils.is_not_null(builder, builder.bitcast(flags, ir.IntType(WIDTH)))

    return types.boolean(lanes), emit


@_instruction
def lane_sum(_: Any, lanes: Any) -> Any:
    """The sum of 64 bytes."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return _llvm(builder, "vector.reduce.add", ir.IntType(32), builder.zext(args[0], _vector(32)))

    return types.int32(lanes), emit


def _lanewise(function: Callable[..., Any], emit: _Emit) -> None:
    """Teaches Numba `function(lanes, lanes or number)`."""

    def result(left: Any, right: Any) -> Any:
        fits = isinstance(left, _LanesType) and (right == left or isinstance(right, types.Integer))
        return left if fits else None

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        (left, right), (left_kind, right_kind) = args, signature.args
        if right_kind != left_kind:
            right = _spread(context, builder, right, right_kind, left_kind.bits)
        return emit(builder, left, right)

    type_callable(function)(lambda _: result)
    for right_type in (_LanesType, types.Integer):
        lower_builtin(function, _LanesType, right_type)(lower)


def _comparison(sign: str) -> _Emit:
    return lambda builder, left, right: builder.zext(builder.icmp_unsigned(sign, left, right), left.type)


def _builtin(name: str) -> _Emit:
    return lambda builder, left, right: _llvm(builder, name, left.type, left, right)


def excess(lanes: Lanes, limit: Lanes | int) -> Lanes:
    """How far each lane is above the limit, or 0."""
    return lanes - np.minimum(lanes, limit)


def larger(lanes: Lanes, other: Lanes | int) -> Lanes:
    return np.maximum(lanes, other)


def smaller(lanes: Lanes, other: Lanes | int) -> Lanes:
    return np.minimum(lanes, other)


_lanewise(operator.add, ir.IRBuilder.add)
_lanewise(operator.sub, ir.IRBuilder.sub)
_lanewise(operator.mul, ir.IRBuilder.mul)
_lanewise(operator.or_, ir.IRBuilder.or_)
_lanewise(operator.eq, _comparison("=="))
_lanewise(operator.gt, _comparison(">"))
_lanewise(excess, _builtin("usub.sat"))
_lanewise(larger, _builtin("umax"))
_lanewise(smaller, _builtin("umin"))


@inlined
def byte_rows(rows: int) -> Rows:
    """Zeroed rows that each fill one cache line: a row that straddles two loads at half the speed."""
    space = np.zeros((rows + 1) * WIDTH, np.uint8)
    start = -np.int64(space.ctypes.data) % WIDTH
    return space[start : start + rows * WIDTH].reshape(rows, WIDTH)
