#include "core/mechanics/auxiliary_states.h"

namespace clab {

Turn AuxiliaryStates::turn(const Vector& rate) {
    const Vector axis{Expression::symbol("turn_x"), Expression::symbol("turn_y"), Expression::symbol("turn_z")};
    m_spins.push_back({rate, {Expression::symbol("turn_w"), axis}});
    return m_spins.back().turn;
}

Expression AuxiliaryStates::smoothed(const Expression& formula, double lag) {
    m_lags.push_back({formula, lag, Expression::symbol("smoothed"), Expression::symbol("smoothed twice")});
    return 2 * m_lags.back().once - m_lags.back().twice;
}

std::vector<Expression> AuxiliaryStates::symbols() const {
    std::vector<Expression> all;
    for (const Spin& spin : m_spins)
        all.insert(all.end(), {spin.turn.w, spin.turn.axis.x, spin.turn.axis.y, spin.turn.axis.z});
    for (const Lag& lag : m_lags)
        all.insert(all.end(), {lag.once, lag.twice});
    return all;
}

std::vector<Expression> AuxiliaryStates::inputs() const {
    std::vector<Expression> all;
    for (const Spin& spin : m_spins)
        all.insert(all.end(), {spin.rate.x, spin.rate.y, spin.rate.z});
    for (const Lag& lag : m_lags)
        all.push_back(lag.formula);
    return all;
}

} // namespace clab
