/** Neural networks, run by PyTorch through DJL. Other modules reach them only as services. */
package headland.learning;
