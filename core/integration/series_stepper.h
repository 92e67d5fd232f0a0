#pragma once

#include "core/integration/step_control.h"
#include "core/integration/stepper.h"

namespace clab {

/// Follows a motion by its Taylor series.
class SeriesStepper : public Stepper {
public:
    /// `refinement` is the share of each possible step that it takes.
    SeriesStepper(Dynamics& dynamics, double refinement)
        : m_dynamics(dynamics), m_refinement(refinement), m_motion(dynamics.equations()), m_control(m_motion) {}

    Arc arcFrom(const State& from) override;
    /// Of the arc last returned.
    bool wasLimitedByStiffness(const State& from) const {
        return m_tailSpan > 0 && m_control.isLimitedByStiffness(from, m_tailSpan);
    }

private:
    struct Reach {
        double unit = 0;
        double span = 0;

        double size() const { return unit * span; }
    };

    Reach expand(const State& from, double unit, std::span<const std::uint32_t> held = {});
    Reach expandPastNoise(const State& from, double unit);
    std::optional<Arc> stepOver(const State& from, Reach reach);
    bool seesAcross(const State& from, Reach reach, std::size_t order);
    Arc arcOf(Reach reach, Arc::Kind kind) const;

    Dynamics& m_dynamics;
    double m_refinement;
    MotionSeries m_motion;
    StepControl m_control;
    double m_tailSpan = 0; // of the arc, if the last terms of its series limit it
};

} // namespace clab
