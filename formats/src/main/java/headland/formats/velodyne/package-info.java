/** The data packets of Velodyne's VLP-16 and VLP-32C as scans, whatever container held them. */
package headland.formats.velodyne;
