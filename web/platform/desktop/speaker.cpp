#include "web/platform/desktop/speaker.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace tippstube {
namespace {

constexpr int sample_rate = 44'100;
constexpr float volume = 0.11F;
constexpr float attack_seconds = 0.005F;

void add_note(std::vector<float>& samples, const Note& note) {
  const auto first = static_cast<std::size_t>(note.start * sample_rate);
  const auto count = static_cast<std::size_t>(note.length * sample_rate);
  samples.resize(std::max(samples.size(), first + count));
  for (std::size_t i = 0; i < count; ++i) {
    const float time = static_cast<float>(i) / sample_rate;
    const float envelope = std::min(time / attack_seconds, std::pow(0.01F, time / note.length));
    samples[first + i] += volume * envelope * std::sin(2 * std::numbers::pi_v<float> * note.hertz * time);
  }
}

}  // namespace

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(std::span<const Note> notes) {
  if (device_ == 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    SDL_AudioSpec wanted{};
    wanted.freq = sample_rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 1;
    wanted.samples = 1024;
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  }
  if (device_ == 0) return;
  std::vector<float> samples;
  for (const Note& note : notes) add_note(samples, note);
  SDL_ClearQueuedAudio(device_);
  SDL_QueueAudio(device_, samples.data(), samples.size() * sizeof(float));
  SDL_PauseAudioDevice(device_, 0);
}

}  // namespace tippstube
