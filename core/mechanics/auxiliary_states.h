#pragma once

#include "core/expression/rotation.h"

#include <vector>

namespace clab {

/// The parts of a picture that have a past. They are worked out along a motion only for drawing it.
class AuxiliaryStates {
public:
    struct Spin {
        Vector rate;
        Turn turn;
    };
    struct Lag {
        Expression formula;
        double time = 0;
        Expression once;
        Expression twice;
    };

    /// How far a body with this angular velocity has turned.
    Turn turn(const Vector& rate);
    /// `formula` without what changes faster than `lag`, and without delay at a steady rate. For a camera to follow.
    Expression smoothed(const Expression& formula, double lag);

    const std::vector<Spin>& spins() const { return m_spins; }
    const std::vector<Lag>& lags() const { return m_lags; }
    /// Four for each spin, then two for each lag.
    std::vector<Expression> symbols() const;
    /// Three for each spin, then one for each lag.
    std::vector<Expression> inputs() const;

private:
    std::vector<Spin> m_spins;
    std::vector<Lag> m_lags;
};

} // namespace clab
