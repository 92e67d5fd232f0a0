#pragma once

#include "core/theory/linearisation.h"

namespace clab {

/// Moves a state to where it can rest in a frame. Throws WorkError.
class Settling {
public:
    enum class Aim : std::uint8_t {
        Nearest,  // by Newton's method
        Downhill, // with the curvatures taken as positive, so that it ends in a minimum
    };

    Settling(Manifold& manifold, const SteadyFrame& frame) : m_manifold(manifold), m_frame(frame) {}

    /// At t = 0 and at rest in the frame, with all friction sticking.
    State atRest(State state);
    /// Nothing if it finds none. Downhill, contacts close and open on the way.
    std::optional<State> from(State state, Aim aim);
    /// Where the latest search has got to.
    const State& latest() const { return m_latest; }

private:
    struct Step {
        VectorXd way;
        bool balances = true; // false if some force meets no stiffness
    };

    Step stepFrom(const State& state, Aim aim, double reach);
    void rest(State& state);
    bool isInBalance(State& state);
    bool finish(State& state);
    bool entersWall(const State& state);
    bool reviseContacts(State& state, bool opens);

    Manifold& m_manifold;
    SteadyFrame m_frame;
    State m_latest;
};

} // namespace clab
