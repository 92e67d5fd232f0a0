#pragma once

#include <constraint_lab/errors.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace clab {

/// One run of a model, for other programs. Names and values are those of the command line.
///
/// Bad input throws InputError and changes nothing. A time past a singularity throws WorkError. An object serves one
/// thread at a time, and different objects are independent.
class Simulation {
public:
    struct Event {
        double time = 0;
        std::string name;
    };

    /// A built-in model at its defaults, or an example.
    explicit Simulation(const std::string& model);
    /// From the content of a model file, or the first run of an experiment file. `fileName` is for messages.
    static Simulation fromText(std::string_view text, const std::string& fileName = "model.toml");

    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    std::vector<std::string> parameters() const;
    std::vector<std::string> channels() const;

    void set(const std::string& parameter, double value);
    /// A formula such as "60deg", or the option of a choice.
    void set(const std::string& parameter, const std::string& value);
    /// From a time on.
    void change(double time, const std::string& parameter, double value);

    /// NaN where the channel has no value. Times may come in any order. Past the model's own end, it is the last value.
    double value(const std::string& channel, double time);
    std::vector<Event> events(double until);
    /// Such as "max:tension" or "first:slack". NaN where there is none.
    double measure(const std::string& measure, double until);

private:
    struct Parts;

    explicit Simulation(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace clab
