// The same header from C++, with handles that free themselves and a scene read from a stream.
//
//     c++ route.cpp $(pkg-config --cflags --libs tacpath)
#include <tacpath.h>

#include <iostream>
#include <memory>
#include <sstream>
#include <stdexcept>

namespace
{

template <typename T> using Handle = std::unique_ptr<T, void (*)(T *)>;

template <typename T> Handle<T> own(T *pointer, void (*release)(T *), const tacpath_error &error)
{
    if (!pointer)
        throw std::runtime_error(error.message);
    return {pointer, release};
}

ptrdiff_t read_stream(void *context, void *buffer, size_t size)
{
    auto &stream = *static_cast<std::istream *>(context);
    stream.read(static_cast<char *>(buffer), static_cast<std::streamsize>(size));
    return stream.bad() ? -1 : stream.gcount();
}

void print_route(std::istream &scene, tacpath_point start, tacpath_point goal)
{
    tacpath_error error = {TACPATH_NO_PATH, 0, "no route"};
    auto map = own(tacpath_map_read(read_stream, &scene, nullptr, &error), tacpath_map_free, error);
    auto field = own(tacpath_field_new(map.get(), nullptr, &error), tacpath_field_free, error);
    auto search = own(tacpath_search_new(field.get(), "soaa", &error), tacpath_search_free, error);
    if (tacpath_field_prepare(field.get(), search.get(), TACPATH_UNLIMITED, &error) != TACPATH_OK ||
        tacpath_search_find(search.get(), start, goal, &error) != TACPATH_OK)
        throw std::runtime_error(error.message);

    size_t count;
    const tacpath_point *route = tacpath_search_route(search.get(), &count);
    for (size_t i = 0; i < count; i++)
        std::cout << route[i].x << ',' << route[i].y << ' ';
    std::cout << "costs " << tacpath_search_cost(search.get()) << '\n';
}

} // namespace

int main()
{
    try {
        std::istringstream scene("tacpath 1\nmap\n.#.\n...\n");
        print_route(scene, {0, 0}, {2, 0});
    } catch (const std::exception &failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
