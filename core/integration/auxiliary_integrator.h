#pragma once

#include "core/mechanics/auxiliary_states.h"

#include <functional>
#include <span>

namespace clab {

/// Carries auxiliary states along one arc, at a bounded cost however long that is. They are only drawn, so a few
/// digits are enough.
class AuxiliaryIntegrator {
public:
    /// AuxiliaryStates::inputs(), at a time since the start of the arc.
    using Source = std::function<std::span<const double>(double)>;

    AuxiliaryIntegrator(const AuxiliaryStates& auxiliaries, Source source)
        : m_auxiliaries(auxiliaries), m_source(std::move(source)) {}

    /// Their values at the start of a run, laid out as AuxiliaryStates::symbols().
    std::vector<double> start() const;
    /// Begins an arc of this size, with the values at its start.
    void enter(std::span<const double> values, double size);
    void valuesAt(double offset, std::span<double> result);

private:
    void turn(double from, double to, std::span<double> turns) const;
    void lag(std::size_t index, double offset, std::span<double> stages) const;

    const AuxiliaryStates& m_auxiliaries;
    Source m_source;
    std::vector<double> m_start;
    double m_spacing = 0;
    std::vector<std::vector<double>> m_turns; // at each multiple of the spacing, as far as they were needed
};

} // namespace clab
