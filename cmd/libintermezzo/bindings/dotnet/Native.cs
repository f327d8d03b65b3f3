using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Intermezzo
{
    // The functions of intermezzo.h.
    static class Native
    {
        const string Library = "intermezzo";

        [DllImport(Library)] public static extern ulong intermezzo_new();
        [DllImport(Library)] public static extern void intermezzo_close(ulong handle);
        [DllImport(Library)] public static extern void intermezzo_free(IntPtr text);
        [DllImport(Library)] public static extern IntPtr intermezzo_open(ulong handle, byte[] settings, int size, byte[] keys, byte[] path);
        [DllImport(Library)] public static extern IntPtr intermezzo_keep(ulong handle, byte[] data);
        [DllImport(Library)] public static extern IntPtr intermezzo_exchange(ulong handle, byte[] request);
        [DllImport(Library)] public static extern IntPtr intermezzo_set_skin(ulong handle, byte[] path);
        [DllImport(Library)] public static extern IntPtr intermezzo_set_skin_zip(ulong handle, byte[] zip, int size);
        [DllImport(Library)] public static extern int intermezzo_advance(ulong handle, double milliseconds);
        [DllImport(Library)] public static extern int intermezzo_showing(ulong handle);
        [DllImport(Library)] public static extern int intermezzo_draw(ulong handle, [In, Out] byte[] pixels, int width, int height, Look flags);
        [DllImport(Library)] public static extern int intermezzo_point(ulong handle, Gesture gesture, int x, int y);
        [DllImport(Library)] public static extern int intermezzo_press(ulong handle, byte[] control);
        [DllImport(Library)] public static extern int intermezzo_type(ulong handle, int character);
        [DllImport(Library)] public static extern int intermezzo_pad(ulong handle, PadButton button);
        [DllImport(Library)] public static extern int intermezzo_cell_bounds(ulong handle, byte[] cell, [Out] int[] bounds);
        [DllImport(Library)] public static extern IntPtr intermezzo_next_cue(ulong handle);
        [DllImport(Library)] public static extern int intermezzo_sound(ulong handle, byte[] cue, [Out] byte[] wav, int capacity);

        // Text crosses as bytes, since a marshalled string would be in the system's code page on Windows.
        public static byte[] Bytes(string text) => text == null ? null : Encoding.UTF8.GetBytes(text + "\0");

        public static string Take(IntPtr text)
        {
            try { return Marshal.PtrToStringUTF8(text); }
            finally { intermezzo_free(text); }
        }

        public static void Check(IntPtr complaint)
        {
            if (complaint != IntPtr.Zero) throw new IntermezzoException(Take(complaint));
        }

        public static bool Answer(int code)
        {
            if (code == -1) throw new ObjectDisposedException(nameof(Challenges));
            if (code < 0) throw new IntermezzoException(code == -3 ? "an argument is out of range" : "the library has a fault");
            return code > 0;
        }
    }
}
