#pragma once

#include "core/mechanics/system.h"
#include "core/model/presentation.h"

#include <functional>
#include <mutex>
#include <set>

namespace clab {

class Equations;
class Reports;

/// A mechanical model: its words, and a function that declares its mechanics and what it shows.
class Model {
public:
    struct Description {
        std::string name;  // public and stable
        std::string title; // for people
        std::string point; // what it teaches, in a sentence
        std::string idealizations;
        double duration = 10;
        std::function<void(System&, Presentation&)> declare;
        int rank = 100;     // among the built-in ones: the lowest is first in the menus
        std::string source; // the text of its model file; empty for a built-in model
    };

    /// Who watches the model, beside the frames that it declares.
    struct Observers {
        std::set<std::string> frames; // whose channels are wanted
        std::string viewer;           // the frame from which the scene is seen too

        bool operator<(const Observers& other) const {
            return std::tie(frames, viewer) < std::tie(other.frames, other.viewer);
        }
    };

    /// The model with one set of choices and observers. Whoever holds one of its parts keeps all three.
    struct Variant {
        std::shared_ptr<const Equations> equations;
        std::shared_ptr<const Presentation> presentation;
        std::shared_ptr<const Reports> reports;
    };

    explicit Model(Description description) : m_description(std::move(description)) {}

    const Description& description() const { return m_description; }
    const std::string& name() const { return m_description.name; }
    bool isTyped() const { return !m_description.source.empty(); }

    const std::vector<Parameter>& parameters() const;
    /// Greek letters may be spelled out. Throws InputError, naming the nearest parameter.
    std::size_t parameterIndex(const std::string& name) const;

    /// Compiled on first use, once for each set of them. Safe to call from any thread.
    Variant variant(const Choices& choices = {}, const Observers& observers = {}) const;
    /// The one for these values of all its parameters.
    Variant variantFor(std::span<const double> values, const Observers& observers = {}) const;
    /// The one that has these equations.
    Variant variantWith(const Equations& equations) const;
    std::shared_ptr<const Equations> equations() const { return variant().equations; }
    /// Frees each variant once no one else holds it. It compiles again if it is needed after that.
    void release() const;

private:
    Variant compile(const Choices& departures, const Observers& observers) const;

    Description m_description;
    mutable std::mutex m_mutex;
    mutable std::optional<std::vector<Parameter>> m_parameters;
    mutable std::map<std::pair<Choices, Observers>, std::weak_ptr<const Variant>> m_variants;
    mutable std::set<std::shared_ptr<const Variant>> m_kept;
};

} // namespace clab
