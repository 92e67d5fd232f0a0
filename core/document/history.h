#pragma once

#include <deque>
#include <memory>

namespace clab {

/// What undo and redo go through. Copies share their states.
template <typename State>
class History {
public:
    using Entry = std::shared_ptr<const State>;

    /// In each, the last is nearest to the present.
    const std::deque<Entry>& past() const { return m_past; }
    const std::deque<Entry>& future() const { return m_future; }
    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }

    /// Call this with the present state, before a change.
    void remember(State present) {
        m_past.push_back(std::make_shared<const State>(std::move(present)));
        m_future.clear();
    }
    void forgetOldest() { m_past.pop_front(); }

    /// Each returns the state to show in place of the present one.
    State undo(State present) { return travel(m_past, m_future, std::move(present)); }
    State redo(State present) { return travel(m_future, m_past, std::move(present)); }

    /// For facts that undo cannot take back.
    template <typename Change>
    void amend(const Change& change) {
        for (std::deque<Entry>* entries : {&m_past, &m_future}) {
            for (Entry& entry : *entries) {
                State state = *entry;
                change(state);
                entry = std::make_shared<const State>(std::move(state));
            }
        }
    }

private:
    static State travel(std::deque<Entry>& from, std::deque<Entry>& to, State present) {
        to.push_back(std::make_shared<const State>(std::move(present)));
        State next = *from.back();
        from.pop_back();
        return next;
    }

    std::deque<Entry> m_past;
    std::deque<Entry> m_future;
};

} // namespace clab
