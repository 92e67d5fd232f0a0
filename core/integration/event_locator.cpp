#include "core/integration/event_locator.h"

#include <boost/math/tools/minima.hpp>
#include <boost/math/tools/toms748_solve.hpp>

#include <algorithm>

namespace clab {

void EventLocator::readAll(std::size_t sample, double time, Values values) {
    m_dynamics.solve(time, values);
    for (Watched& watched : m_watched) {
        const Reading reading = readGuard(m_dynamics, watched.guard);
        watched.samples[sample] = reading.value;
        watched.tolerance = std::max(watched.tolerance, reading.tolerance);
    }
}

/// Hermite interpolation: quintic for coordinates, whose second derivatives are known too, and cubic for the rest.
void EventLocator::interpolate(const Point& end, double fraction) {
    const Point& start = *m_start;
    const double h = end.time - start.time;
    const double s = fraction;
    const double r = 1 - s;
    const Equations::StateLayout& layout = m_dynamics.equations().state();
    m_values.resize(layout.size);
    for (std::size_t i = 0; i < layout.size; ++i) {
        const double rise = end.values[i] - start.values[i];
        const double early = h * start.rates[i] - rise;
        const double late = rise - h * end.rates[i];
        m_values[i] = start.values[i] + s * rise + s * r * (r * early + s * late);
        if (i < layout.position.size) {
            const double first = h * h * start.rates[layout.velocity.first + i] / 2 + 2 * early - late;
            const double last = h * h * end.rates[layout.velocity.first + i] / 2 + 2 * late - early;
            m_values[i] += s * s * r * r * (r * first + s * last);
        }
    }
}

/// The lowest point, within a part or close to it, of the parabolas through it and either neighbour.
double EventLocator::lowestNear(const Samples& samples, std::size_t part) {
    constexpr double overlap = 0.25;
    double lowest = std::numeric_limits<double>::infinity();
    for (std::size_t middle = std::max<std::size_t>(part, 1); middle <= std::min(part + 1, parts - 1); ++middle) {
        const double slope = (samples[middle + 1] - samples[middle - 1]) / 2;
        const double bend = samples[middle + 1] - 2 * samples[middle] + samples[middle - 1];
        if (bend <= 0)
            continue;
        const double vertex = static_cast<double>(middle) - slope / bend - static_cast<double>(part);
        if (vertex > -overlap && vertex < 1 + overlap)
            lowest = std::min(lowest, samples[middle] - slope * slope / (2 * bend));
    }
    return lowest;
}

bool EventLocator::mayDip(const Watched& watched, std::size_t part) {
    constexpr double doubt = 0.1; // how wrong a parabola may be, against the guard's range over the step
    const auto [low, high] = std::minmax_element(watched.samples.begin(), watched.samples.end());
    return lowestNear(watched.samples, part) - doubt * (*high - *low) < -watched.tolerance;
}

std::optional<EventLocator::Crossing> EventLocator::search(const Point& start, const Point& end) {
    listGuards(m_dynamics, m_guards);
    if (m_guards.empty())
        return {};
    m_watched.clear();
    for (const Guard& guard : m_guards)
        m_watched.push_back({guard});
    m_start = &start;
    const double size = end.time - start.time;
    readAll(0, start.time, start.values);
    readAll(parts, end.time, end.values);
    for (std::size_t sample = 1; sample < parts; ++sample) {
        const double fraction = static_cast<double>(sample) / parts;
        interpolate(end, fraction);
        readAll(sample, start.time + fraction * size, m_values);
    }

    std::optional<Crossing> first;
    for (const Watched& watched : m_watched) {
        const std::optional<double> offset = firstCrossing(watched, size);
        if (offset && (!first || *offset < first->offset))
            first = Crossing{*offset, watched.guard};
    }
    return first;
}

EventLocator::Probe EventLocator::probe(const Guard& guard, double offset) {
    m_stepper.step(*m_start, offset, m_values);
    m_dynamics.solve(m_start->time + offset, m_values);
    return {offset, readGuard(m_dynamics, guard).value};
}

std::optional<double> EventLocator::firstCrossing(const Watched& watched, double size) {
    const auto offsetOf = [size](std::size_t sample) { return size * static_cast<double>(sample) / parts; };
    const auto exactly = [&](std::size_t sample) {
        return sample == 0 ? Probe{0, watched.samples[0]} : probe(watched.guard, offsetOf(sample));
    };
    for (std::size_t part = 0; part < parts; ++part) {
        std::optional<Probe> below;
        if (watched.samples[part + 1] < -watched.tolerance)
            below = exactly(part + 1);
        if ((!below || below->value >= -watched.tolerance) && mayDip(watched, part)) {
            constexpr int bits = 24;
            const auto value = [&](double fraction) { return probe(watched.guard, fraction * size).value; };
            const auto [fraction, lowest] = boost::math::tools::brent_find_minima(
                value, static_cast<double>(part) / parts, static_cast<double>(part + 1) / parts, bits);
            below = Probe{fraction * size, lowest};
        }
        if (!below || !(below->value < -watched.tolerance))
            continue;
        // The interpolant may have put an earlier sample on the wrong side.
        Probe above = exactly(part);
        for (std::size_t earlier = part; earlier > 0 && above.value < -watched.tolerance; --earlier) {
            below = above;
            above = exactly(earlier - 1);
        }
        return crossingBetween(watched, above, *below);
    }
    return {};
}

double EventLocator::crossingBetween(const Watched& watched, Probe above, Probe below) {
    double level = 0;
    if (above.value <= watched.tolerance) {
        // The guard starts at zero. Look ever closer to the start for a stretch where it truly rose.
        constexpr int halvings = 40;
        const double noise = std::max(above.value, 0.0) + watched.tolerance / 1000;
        Probe inside = below;
        for (int i = 0; i < halvings && inside.value <= noise; ++i) {
            inside = probe(watched.guard, (above.offset + inside.offset) / 2);
            if (inside.value < -watched.tolerance)
                below = inside;
        }
        if (inside.value > noise)
            above = inside;
        else if (above.value > -watched.tolerance)
            level = -watched.tolerance; // it never rose: wait for it to be clearly below, so that time moves on
        else
            return above.offset;
    }

    const double resolution = 4 * std::numeric_limits<double>::epsilon() * (m_start->time + below.offset);
    const double noise = watched.tolerance * 1e-4;
    const auto height = [&](double offset) {
        const double value = probe(watched.guard, offset).value - level;
        return std::abs(value) <= noise ? 0.0 : value;
    };
    std::uintmax_t iterations = 100;
    const auto [left, right] = boost::math::tools::toms748_solve(
        height, above.offset, below.offset, above.value - level, below.value - level,
        [resolution](double a, double b) { return b - a <= resolution; }, iterations);
    return (left + right) / 2;
}

} // namespace clab
