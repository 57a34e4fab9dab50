"""A wide integer for kernels, so that a product of two int64 values need not fit in one.

It has just the operations of the double-description step. At 192 bits LLVM divides inline, where
at 128 it would call a library that may be absent.
"""

import math
import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

_BITS = ir.IntType(192)
_LARGEST = 2**63 - 1


class _Wide(types.Type):
    pass


_wide = _Wide("wide")


@register_model(_Wide)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: _Wide) -> None:
        super().__init__(manager, kind, _BITS)


def _extended(builder: Any, value: Any) -> Any:
    return value if value.type == _BITS else builder.sext(value, _BITS)


@intrinsic
def widen(typing: Any, x: Any) -> Any:
    return _wide(types.int64), lambda context, builder, _, args: _extended(builder, args[0])


@intrinsic
def _clamp(typing: Any, x: Any) -> Any:
    """Narrow to int64. What does not fit becomes the largest value, which no limit admits."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        shifted = builder.add(args[0], _BITS(_LARGEST))
        fits = builder.icmp_unsigned("<=", shifted, _BITS(2 * _LARGEST))
        return builder.trunc(builder.select(fits, args[0], _BITS(_LARGEST)), ir.IntType(64))

    return types.int64(_wide), build


def _define(operation: Any, result: Any, instruction: Any) -> None:
    @intrinsic
    def apply(typing: Any, a: Any, b: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return instruction(builder, *(_extended(builder, x) for x in args))

        return result(a, b), build

    overload(operation)(lambda a, b: (lambda a, b: apply(a, b)) if a == _wide else None)


_define(operator.mul, _wide, ir.IRBuilder.mul)
_define(operator.sub, _wide, ir.IRBuilder.sub)
_define(operator.floordiv, _wide, ir.IRBuilder.sdiv)  # only ever an exact division
_define(operator.mod, _wide, ir.IRBuilder.srem)
_define(operator.ne, types.boolean, lambda builder, a, b: builder.icmp_signed("!=", a, b))
_define(operator.lt, types.boolean, lambda builder, a, b: builder.icmp_signed("<", a, b))
overload(int)(lambda x: (lambda x: _clamp(x)) if x == _wide else None)


@overload(math.gcd)
def _gcd(a: Any, b: Any) -> Any:
    def euclid(a: Any, b: Any) -> Any:
        while b != 0:
            a, b = b, a % b
        return a * -1 if a < 0 else a

    return euclid if a == _wide else None
