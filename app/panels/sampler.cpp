#include "app/panels/sampler.h"

namespace clab {

void Sampler::request(const std::shared_ptr<const Results>& results, double time) {
    if (const std::pair wanted(results, time); std::exchange(m_newest, wanted) == wanted)
        return;
    if (m_inBackground)
        m_job.follow([=, this](Job::Promise&) { return sample(results, time); },
                     [this](const QString& message) { emit failed(message); });
    else
        sample(results, time)();
}

void Sampler::cancel() {
    m_job.cancel();
    m_newest = {};
}

Job::Reply Sampler::sample(const std::shared_ptr<const Results>& results, double time) {
    Playhead& playhead = m_playhead && m_playhead->results() == results ? *m_playhead : m_playhead.emplace(results);
    return [this, results, instant = playhead.at(time)] { emit sampled(results, instant); };
}

} // namespace clab
