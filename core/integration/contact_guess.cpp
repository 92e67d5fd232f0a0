#include "core/integration/cone_problem.h"
#include "core/integration/contact_choice.h"
#include "core/integration/grips.h"

#include <algorithm>

namespace clab {
namespace {

/// The undecided walls that are not rough, as a cone problem in their forces and accelerations.
class ContactGuess {
public:
    ContactGuess(Dynamics& dynamics, State& state, const Undecided& undecided)
        : m_dynamics(dynamics), m_state(state), m_undecided(undecided) {
        dynamics.evaluate(state);
        for (const std::size_t c : undecided.walls)
            if (!dynamics.constraints()[c].isRough())
                addCone(c);
    }

    bool make() {
        if (!findMobility())
            return false;
        // A contact that slips under its static friction has only its kinetic one, which may let others slip too.
        for (bool again = true; std::exchange(again, false);) {
            const std::optional<Eigen::VectorXd> forces = solveCones(m_mobility, m_free, m_cones);
            if (!forces)
                return false;
            m_forces = *forces;
            m_rates = m_mobility * m_forces + m_free;
            m_noise = 1e-9 * (m_free.cwiseAbs() + m_mobility.cwiseAbs() * m_forces.cwiseAbs()).maxCoeff();
            for (std::size_t i = 0; i < m_cones.size(); ++i) {
                const double kinetic = frictionOf(m_walls[i], m_dynamics.layout().kineticFriction);
                if (slips(m_cones[i]) && m_cones[i].friction > kinetic) {
                    m_cones[i].friction = kinetic;
                    again = true;
                }
            }
        }
        for (std::size_t i = 0; i < m_cones.size(); ++i)
            adopt(m_walls[i], m_cones[i]);
        return true;
    }

private:
    double frictionOf(std::size_t c, const Block& coefficients) const {
        return m_dynamics.coefficient(coefficients[c]) * m_dynamics.coefficient(m_dynamics.layout().loads[3 * c + 2]);
    }

    bool hasYielded(std::size_t c) const { return std::ranges::count(m_undecided.yielded, c) > 0; }

    void addCone(std::size_t c) {
        const Block& rows = m_dynamics.equations().rowsOf(c);
        Cone cone{std::ssize(m_rows)};
        if (frictionOf(c, m_dynamics.layout().staticFriction) > 0) {
            const Grip grip = m_state.phase.grips[c];
            const Tangential slip = m_dynamics.slip(c);
            const bool slides = grip == Grip::Slides || (grip == Grip::None && !isAtRest(m_dynamics, c));
            cone.slips = static_cast<Eigen::Index>(rows.size) - 1;
            cone.friction = frictionOf(c, slides || grip == Grip::BreaksAway ? m_dynamics.layout().kineticFriction
                                                                             : m_dynamics.layout().staticFriction);
            if (slides)
                cone.direction = Eigen::Vector2d(slip[0], slip[1]).normalized();
        }
        for (std::size_t row = rows.first; row <= rows.first + cone.slips; ++row)
            m_rows.push_back(row);
        m_walls.push_back(c);
        m_cones.push_back(cone);
    }

    /// With all else that holds kept.
    bool findMobility() {
        std::vector<std::size_t> kept;
        std::ranges::copy_if(m_dynamics.activeRows(), std::back_inserter(kept), [this](std::size_t row) {
            return std::ranges::count(m_walls, m_dynamics.equations().ownerOf(row)) == 0;
        });
        if (!m_dynamics.factor(kept))
            return false;
        const Values force = m_dynamics.coefficients(m_dynamics.layout().force);
        std::vector<double> answer(force.begin(), force.end());
        std::vector<double> passedOn(kept.size());
        std::ranges::transform(kept, passedOn.begin(), [this](std::size_t row) { return biasOf(row); });
        m_dynamics.solver().solve(answer, passedOn);

        const Eigen::Index count = std::ssize(m_rows);
        m_free.resize(count);
        m_mobility.resize(count, count);
        for (Eigen::Index i = 0; i < count; ++i)
            m_free[i] = m_dynamics.row(m_rows[i]).dot(answer, biasOf(m_rows[i]));
        for (Eigen::Index j = 0; j < count; ++j) {
            std::ranges::fill(answer, 0.0);
            std::ranges::fill(passedOn, 0.0);
            m_dynamics.row(m_rows[j]).addTo(answer);
            m_dynamics.solver().solve(answer, passedOn);
            for (Eigen::Index i = 0; i < count; ++i)
                m_mobility(i, j) = m_dynamics.row(m_rows[i]).dot(answer);
        }
        return true;
    }

    double biasOf(std::size_t row) const { return m_dynamics.coefficient(m_dynamics.layout().bias[row]); }

    bool slips(const Cone& cone) const {
        return !cone.direction && m_rates[cone.first] <= m_noise &&
               m_rates.segment(cone.first + 1, cone.slips).norm() > m_noise;
    }

    void adopt(std::size_t c, const Cone& cone) {
        const bool isPressed = m_forces[cone.first] * m_mobility(cone.first, cone.first) > 100 * m_noise;
        const bool wasOpen = m_state.phase.contacts[c] != Contact::Closed;
        if (m_rates[cone.first] > m_noise || (wasOpen && hasYielded(c) && !isPressed))
            return open(m_state, c);
        if (wasOpen)
            close(m_dynamics, m_state, c);
        if (slips(cone))
            slide(m_state, c, Grip::BreaksAway,
                  {m_rates[cone.first + 1], cone.slips > 1 ? m_rates[cone.first + 2] : 0});
        else if (m_state.phase.grips[c] == Grip::BreaksAway && !hasYielded(c))
            m_state.phase.grips[c] = Grip::Sticks;
    }

    Dynamics& m_dynamics;
    State& m_state;
    const Undecided& m_undecided;
    std::vector<std::size_t> m_walls; // for each cone
    std::vector<Cone> m_cones;
    std::vector<std::size_t> m_rows;
    Eigen::MatrixXd m_mobility;
    Eigen::VectorXd m_free, m_forces, m_rates;
    double m_noise = 0;
};

} // namespace

bool guessContacts(Dynamics& dynamics, State& state, const Undecided& undecided) {
    return ContactGuess(dynamics, state, undecided).make();
}

} // namespace clab
