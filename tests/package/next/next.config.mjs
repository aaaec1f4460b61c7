export default {
  rewrites: () => [{ source: "/cards/:path*", destination: `${process.env.REFEREE}/:path*` }],
};
