#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace clab {

/// Nothing, or a value that the first thread to ask for it works out. Copies share it.
template <typename Value>
class Deferred {
public:
    Deferred() = default;
    /// Two are equal if their keys are.
    explicit Deferred(std::function<Value()> make, std::string key = {})
        : m_parts(std::make_shared<Parts>(std::move(make))), m_key(std::move(key)) {}

    explicit operator bool() const { return m_parts != nullptr; }
    /// Throws what making it throws.
    const Value& operator*() const {
        const std::lock_guard lock(m_parts->mutex);
        return m_parts->value ? *m_parts->value : m_parts->value.emplace(m_parts->make());
    }
    bool operator==(const Deferred& other) const { return !m_parts == !other.m_parts && m_key == other.m_key; }

private:
    struct Parts {
        explicit Parts(std::function<Value()> given) : make(std::move(given)) {}

        std::function<Value()> make;
        std::mutex mutex;
        std::optional<Value> value;
    };

    std::shared_ptr<Parts> m_parts;
    std::string m_key;
};

} // namespace clab
