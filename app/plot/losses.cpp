#include "app/plot/losses.h"

#include "core/mechanics/equations.h"
#include "core/support/text.h"

namespace clab {

std::optional<Losses> Losses::beside(const Results& results, const Column& column) {
    const Recording& recording = results.recordings()[column.run];
    const std::vector<Channel>& channels = recording.equations().channels();
    const int power = indexOfName(channels, "dissipated_power");
    // One that is not on request is a model file's own, and may mean anything.
    if (channels[column.channel].name != "reaction_power" || power < 0 || !channels[power].onRequest)
        return {};

    Losses losses{{column.run, static_cast<std::size_t>(power)}};
    const std::size_t total = recording.equations().channelIndex("dissipated");
    const std::span<const double> lost = recording.channel(total);
    for (std::size_t i = 1; i < lost.size(); ++i)
        if (const double energy = lost[i] - lost[i - 1];
            recording.followsJump(i) && energy > recording.noiseFloor(total))
            losses.impacts.push_back({recording.times()[i], energy});
    const bool rubs =
        Interval::of(recording.channel(losses.power.channel)).magnitude() > recording.noiseFloor(losses.power.channel);
    return rubs || !losses.impacts.empty() ? std::optional(losses) : std::nullopt;
}

} // namespace clab
