#include "core/experiment/sweep_job.h"

#include "core/expression/operation.h"
#include "core/support/errors.h"

#include <algorithm>
#include <numeric>

namespace clab {
namespace {

constexpr std::size_t coarsestBlock = 32;

struct Cancelled {};

} // namespace

SweepJob::SweepJob(Sweep sweep, unsigned threads)
    : m_sweep(std::move(sweep)), m_values(m_sweep.size(), noValue), m_entries(m_sweep.isPlural() ? m_sweep.size() : 0),
      m_notes(m_sweep.size()), m_status(m_sweep.size()) {
    for (std::size_t block = coarsestBlock; block > 0; block /= 2)
        for (std::size_t run = 0; run < m_sweep.size(); ++run)
            if (cornerOf(run, block) == run && (block == coarsestBlock || cornerOf(run, 2 * block) != run))
                m_order.push_back(static_cast<std::uint32_t>(run));

    const std::size_t wanted =
        std::clamp<std::size_t>(threads > 0 ? threads : std::thread::hardware_concurrency(), 1, m_sweep.size());
    const std::lock_guard lock(m_mutex);
    try {
        for (; m_working < wanted; ++m_working)
            m_threads.emplace_back(&SweepJob::work, this);
    } catch (const std::system_error&) {
        if (m_threads.empty()) // else fewer threads do the same work
            throw;
    }
}

SweepJob::~SweepJob() {
    cancel();
    for (std::thread& thread : m_threads)
        thread.join();
}

std::size_t SweepJob::cornerOf(std::size_t run, std::size_t block) const {
    std::size_t corner = 0;
    for (std::size_t axis = 0; axis < m_sweep.axes().size(); ++axis)
        corner = corner * m_sweep.axes()[axis].count + m_sweep.placeOf(run, axis) / block * block;
    return corner;
}

void SweepJob::work() {
    for (std::size_t turn = m_next++; turn < m_order.size() && !m_cancelled; turn = m_next++)
        compute(m_order[turn]);
    const std::lock_guard lock(m_mutex);
    --m_working;
    m_idle.notify_all();
}

void SweepJob::compute(std::size_t run) {
    Status status = Status::Done;
    Finding found;
    try {
        const auto observer = [this](double) {
            if (m_cancelled)
                throw Cancelled();
        };
        if (m_sweep.isPlural()) {
            Census census = m_sweep.census(run, observer);
            found = {census.entries.empty() ? noValue : census.entries.front().value, census.note};
            m_entries[run] = std::move(census.entries);
        } else {
            found = m_sweep.measure(run, observer);
        }
    } catch (const Cancelled&) {
        return;
    } catch (const std::exception& error) {
        status = dynamic_cast<const InputError*>(&error) != nullptr ? Status::Refused : Status::Failed;
        found.reason = messageOf(error);
    }
    m_values[run] = found.value;
    if (!found.reason.empty()) {
        const std::lock_guard lock(m_mutex);
        if (found.reason != m_latestNote)
            m_latestNote = found.reason;
        m_notes[run] = m_latestNote;
    }
    m_status[run].store(status, std::memory_order_release);
    ++m_finished;
}

bool SweepJob::waitFor(std::chrono::milliseconds time) const {
    std::unique_lock lock(m_mutex);
    return m_idle.wait_for(lock, time, [this] { return m_working == 0; });
}

double SweepJob::value(std::size_t run) const {
    return status(run) == Status::Done ? m_values[run] : noValue;
}

std::span<const Census::Entry> SweepJob::entries(std::size_t run) const {
    return status(run) == Status::Done && m_sweep.isPlural() ? std::span(m_entries[run])
                                                             : std::span<const Census::Entry>();
}

Message SweepJob::note(std::size_t run) const {
    return status(run) != Status::Waiting ? m_notes[run] : Message();
}

std::optional<std::size_t> SweepJob::standIn(std::size_t run) const {
    for (std::size_t block = 1; block <= coarsestBlock; block *= 2)
        if (const std::size_t corner = block == 1 ? run : cornerOf(run, block); status(corner) != Status::Waiting)
            return corner;
    return {};
}

} // namespace clab
