#include "app/panels/sampler.h"

namespace clab {

void Sampler::request(const std::shared_ptr<const Results>& results, double time) {
    if (const std::pair wanted(results, time); std::exchange(m_newest, wanted) == wanted)
        return;
    const auto sample = [=, this](Job::Promise&) {
        Playhead& playhead = m_playhead && m_playhead->results() == results ? *m_playhead : m_playhead.emplace(results);
        return [this, results, instant = playhead.at(time)] { emit sampled(results, instant); };
    };
    m_job.follow(sample, [this](const QString& message) { emit failed(message); });
}

void Sampler::cancel() {
    m_job.cancel();
    m_newest = {};
}

} // namespace clab
