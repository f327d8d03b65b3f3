using System;
using System.Runtime.InteropServices;
using System.Text;

/// <summary>
/// One player's challenges, through Intermezzo's C library. Copy this file into your game;
/// docs/protocol.md has the requests. The first must be "open".
/// </summary>
public sealed class Intermezzo : IDisposable
{
    // The runtime finds intermezzo.dll, libintermezzo.so or libintermezzo.dylib.
    const string Library = "intermezzo";

    // Text crosses as bytes. A marshalled string would be in the system's code page on Windows,
    // and the runtime would free a returned one with the wrong allocator.
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern ulong intermezzo_new();

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr intermezzo_exchange(ulong handle, byte[] request);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void intermezzo_free(IntPtr reply);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void intermezzo_close(ulong handle);

    readonly ulong handle = intermezzo_new();

    /// <summary>Returns the reply as JSON, which has an "error" if the request was refused.</summary>
    public string Exchange(string request)
    {
        IntPtr reply = intermezzo_exchange(handle, Encoding.UTF8.GetBytes(request + "\0"));
        try
        {
            int length = 0;
            while (Marshal.ReadByte(reply, length) != 0) length++;
            var bytes = new byte[length];
            Marshal.Copy(reply, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }
        finally
        {
            intermezzo_free(reply);
        }
    }

    public void Dispose() => intermezzo_close(handle);
}
