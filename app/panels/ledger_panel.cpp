#include "app/panels/ledger_panel.h"

#include "core/mechanics/equations.h"

#include <algorithm>

namespace clab {

void LedgerPanel::setRecording(const Recording& recording) {
    std::vector<std::string> names{"kinetic_energy", "potential_energy", "reaction_work", "applied_work", "dissipated"};
    if (!recording.recipe().changes.empty())
        names.emplace_back("change_work");
    m_channels.clear();
    m_labels.clear();
    m_ideas.clear();
    m_range = {0, 1e3 * recording.noiseFloor("J")};
    double largest = 0;
    for (const std::string& name : names) {
        m_channels.push_back(recording.equations().channelIndex(name));
        const Channel& channel = recording.equations().channels()[m_channels.back()];
        m_labels.append(words(channel.label));
        m_ideas.append(static_cast<int>(channel.idea));
        const Interval range = Interval::of(recording.channel(m_channels.back()));
        m_range.include(range);
        largest = std::max(largest, range.magnitude());
    }
    m_format = QuantityFormat("J", largest, recording.noiseFloor("J"));
    m_widestValue = m_format(-largest);
    emit scaled();
}

double LedgerPanel::along(double energy) const {
    return !(m_range.size() > 0) || std::isnan(energy) ? 0
                                                       : std::clamp((energy - m_range.low) / m_range.size(), 0.0, 1.0);
}

void LedgerPanel::setSample(const Sample& sample) {
    m_ends.clear();
    m_values.clear();
    for (const std::size_t channel : m_channels) {
        m_ends.append(along(sample.channels[channel]));
        m_values.append(m_format(sample.channels[channel]));
    }
    emit changed();
}

} // namespace clab
