#pragma once

#include <cstddef>

#ifdef _MSC_VER
#define CLAB_WRITTEN_OUT __forceinline
#else
#define CLAB_WRITTEN_OUT [[gnu::always_inline]] inline
#endif

namespace clab {

/// The sum of term(j) for j from First to before End, written out in halves that do not wait for each other.
template <std::size_t First, std::size_t End, typename Term>
CLAB_WRITTEN_OUT double sumOf(const Term& term) {
    if constexpr (End <= First)
        return 0;
    else if constexpr (End == First + 1)
        return term(First);
    else
        return sumOf<First, (First + End) / 2>(term) + sumOf<(First + End) / 2, End>(term);
}

/// A coefficient of the product of two series, without its two terms that hold a constant coefficient.
template <std::size_t Order>
CLAB_WRITTEN_OUT double innerTerms(const double* a, const double* b) {
    return sumOf<1, Order>([=](std::size_t j) { return a[j] * b[Order - j]; });
}

} // namespace clab
