#include "core/integration/impact.h"

#include "core/integration/redundancy.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>

namespace clab {
namespace {

/// A slower rebound is not made, so that endless rebounds come to rest. In metres a second.
constexpr double captureSpeed = 1e-5;

class Impact {
public:
    Impact(Dynamics& dynamics, State& state, const std::vector<std::size_t>& struck)
        : m_dynamics(dynamics), m_layout(dynamics.equations().dynamics()), m_state(state), m_struck(struck),
          m_before(m_layout.b.size), m_jump(m_layout.force.size), m_impulses(m_layout.b.size) {
        markRedundancy(dynamics, state, struck);
        for (std::size_t row = 0; row < m_before.size(); ++row)
            m_before[row] = dynamics.rowSpeed(row);
        m_removed = m_before;
        for (const std::size_t c : struck) {
            const Block& rows = dynamics.equations().rowsOf(c);
            const double restitution = std::clamp(dynamics.coefficients(m_layout.restitution)[c], 0.0, 1.0);
            if (-restitution * m_before[rows.first] > captureSpeed * dynamics.rowNorm(rows.first))
                for (double& speed : rows.of(m_removed))
                    speed *= 1 + restitution;
        }
    }

    /// Murty's rule: switch the first wall that is wrong, and solve again.
    void solve(const std::vector<std::size_t>& touching) {
        constexpr int mostPivots = 1000;
        std::vector<std::size_t> needed;
        for (int pivots = 0; pivots < mostPivots; ++pivots) {
            m_dynamics.correct(m_dynamics.activeRows(), m_removed, m_jump, m_impulses);
            const auto wrong =
                std::find_if(touching.begin(), touching.end(), [this](std::size_t c) { return isWrong(c); });
            if (wrong == touching.end())
                return;
            Contact& contact = m_state.phase.contacts[*wrong];
            if (!m_state.phase.isRedundant(m_dynamics.equations().rowsOf(*wrong).first))
                contact = contact == Contact::Closed ? Contact::Open : Contact::Closed;
            else if (std::find(needed.begin(), needed.end(), *wrong) == needed.end())
                needed.push_back(*wrong); // it takes the place of a wall that it repeats
            else
                break;
            markRedundancy(m_dynamics, m_state, needed.empty() ? m_struck : needed);
        }
        std::vector<std::string> names;
        for (const std::size_t c : m_state.phase.undetermined.empty() ? touching : m_state.phase.undetermined)
            names.push_back(m_dynamics.constraints()[c].name);
        throw WorkError(say("the body is jammed: no impulse can satisfy %1", {listed(names)}));
    }

    void book() {
        const Equations::StateLayout& layout = m_dynamics.equations().state();
        double& reactionWork = m_state.values[layout.reactionWork];
        for (const std::size_t row : m_dynamics.activeRows()) {
            reactionWork -= m_impulses[row] * m_dynamics.coefficients(m_layout.b)[row];
            // An impulse works at the mean of the speeds before and after.
            m_state.values[layout.dissipated] -= m_impulses[row] * (m_before[row] - m_removed[row] / 2);
        }
        for (std::size_t i = 0; i < m_jump.size(); ++i) {
            m_state.values[layout.velocity.first + i] += m_jump[i];
            reactionWork += m_dynamics.coefficients(m_layout.hiddenMomentum)[i] * m_jump[i];
        }
    }

private:
    /// Whether a wall pulls; or takes no part, and would be entered.
    bool isWrong(std::size_t constraint) const {
        const std::size_t row = m_dynamics.equations().rowsOf(constraint).first;
        double after = m_before[row];
        double scale = m_dynamics.rowSpeedScale(row);
        for (std::size_t i = 0; i < m_jump.size(); ++i) {
            after += m_dynamics.row(row)[i] * m_jump[i];
            scale += std::abs(m_dynamics.row(row)[i] * m_jump[i]);
        }
        const bool takesPart = m_state.phase.contacts[constraint] == Contact::Closed && !m_state.phase.isRedundant(row);
        if (!takesPart)
            return after < -1e-10 * scale;
        double largest = 0;
        for (const std::size_t active : m_dynamics.activeRows())
            largest = std::max(largest, std::abs(m_impulses[active]) * m_dynamics.rowNorm(active));
        return m_impulses[row] * m_dynamics.rowNorm(row) < -1e-12 * largest;
    }

    Dynamics& m_dynamics;
    const Equations::DynamicsLayout& m_layout;
    State& m_state;
    const std::vector<std::size_t>& m_struck;
    std::vector<double> m_before; // A q̇ + b
    std::vector<double> m_removed;
    std::vector<double> m_jump;
    std::vector<double> m_impulses;
};

} // namespace

void applyImpact(Dynamics& dynamics, State& state, const std::vector<std::size_t>& struck,
                 const std::vector<std::size_t>& touching) {
    Impact impact(dynamics, state, struck);
    impact.solve(touching);
    impact.book();
}

} // namespace clab
